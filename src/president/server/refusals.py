"""Why the server says no, and how a client is told."""

from collections.abc import Sequence
from typing import Any

from president.errors import PresidentError
from president.match import IllegalMove
from president.rules import RulesError
from president.text import Words

_STATUS = {
    "bad-token": 401,
    "cross-origin": 403,
    "unknown-host": 403,
    "locked": 403,
    "removed": 403,
    "no-table": 404,
    "no-match": 404,
    "not-found": 404,
    "damaged": 404,
    "private": 403,
    "too-large": 413,
    "too-fast": 429,
    "too-many-guesses": 429,
    "too-many-tables": 429,
    "too-many-sockets": 429,
    "busy": 503,
    "unavailable": 503,
}


class Refused(PresidentError):
    """A request that changed nothing. Its words are `error.<code>` in the catalogue."""

    def __init__(self, code: str, **details: object) -> None:
        super().__init__(code, code, **details)


def status_of(error: PresidentError) -> int:
    return _STATUS.get(error.code, 400) if isinstance(error, Refused) else 400


def error_json(
    error: PresidentError, words: Words, names: Sequence[str] = (), *, formal: bool = False
) -> dict[str, Any]:
    data: dict[str, Any] = {"code": error.code, "details": error.details}
    if isinstance(error, IllegalMove):
        text = words.refusal(error, names, formal=formal)
        return {**data, "key": f"refusal.{error.code}", "text": text}
    if isinstance(error, RulesError):
        text = words.rules_error(error)
        return {**data, "key": f"rules-error.{error.code}", "text": text, "options": error.options}
    key = f"error.{error.code}" if isinstance(error, Refused) else f"coach.error.{error.code}"
    if key in words:
        return {**data, "key": key, "text": words.say(key, formal=formal, **error.details)}
    text = f"{words.say('error.bad-request')} ({error})"
    return {"code": "bad-request", "key": "error.bad-request", "details": {}, "text": text}
