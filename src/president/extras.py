"""What to say when an optional library is missing."""

from collections.abc import Iterator
from contextlib import contextmanager

from president.errors import PresidentError


class MissingExtra(PresidentError, ImportError):
    """A library that comes with one of the package's extras is not installed."""

    def __str__(self) -> str:
        return str(self.args[0])


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Put this round the imports that the extra provides."""
    try:
        yield
    except ModuleNotFoundError as error:
        message = (
            f"{purpose} needs {error.name}, which is not installed. "
            f'Install it with: pip install "president-game[{extra}]"'
        )
        raise MissingExtra("missing-extra", message, extra=extra) from None
