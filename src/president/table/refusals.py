"""Why a table says no."""

from president.errors import PresidentError


class Refused(PresidentError):
    """A request that changed nothing. Its words are `error.<code>` in the catalogue."""

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(code, code, **details)
