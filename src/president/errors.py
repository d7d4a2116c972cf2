"""The root of every error that bad input can cause."""

from collections.abc import Iterable


class PresidentError(ValueError):
    """Bad input. `str()` is an English sentence; `code` and `details` let a screen translate it."""

    def __init__(self, code: str, message: str, **details: object) -> None:
        super().__init__(message)
        self.code = code
        self.details = details

    def __reduce__(self) -> tuple[object, ...]:
        # Errors cross from worker processes, and subclasses have constructors of their own.
        return _restore, (type(self), self.args), self.__dict__


def _restore(kind: type[PresidentError], args: tuple[object, ...]) -> PresidentError:
    error = kind.__new__(kind)
    error.args = args
    return error


def quoted(value: object) -> str:
    """Show a user's value in a message: short, and with no control character."""
    text = repr(value)
    return text if len(text) <= 60 else text[:57] + "..."


def printable(text: str) -> str:
    """A user's text on one line, with nothing in it that a terminal would obey."""
    return "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text)


def nearest(word: str, valid: Iterable[str]) -> str:
    """The valid word that looks most like `word`."""
    from difflib import SequenceMatcher

    typed = word[:60].lower()
    return max(valid, key=lambda candidate: SequenceMatcher(None, typed, candidate).ratio())
