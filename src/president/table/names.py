"""People's own words, bots' names, and the public key of a person."""

import hashlib
import unicodedata
from collections.abc import Iterable
from itertools import count

from president.rules.own_words import tidied
from president.table.limits import MAX_NAME
from president.table.refusals import Refused

_BOT_NAMES = (
    *("Margot", "Otto", "Lucia", "Hugo", "Yuki", "Basil", "Nina", "Enzo"),
    *("Colette", "Milo", "Greta", "Pablo", "Hana", "Felix", "Rosa", "Kenji"),
)


def one_line(written: str | None, field: str, limit: int) -> str:
    if written is None:
        raise Refused("bad-field", field=field)
    text = tidied(written)
    if not any(unicodedata.category(letter)[0] not in "CMZ" for letter in text):
        raise Refused(f"empty-{field}")
    if len(text) > limit:
        raise Refused("too-long", limit=limit)
    return text


def read_name(written: str | None) -> str:
    return one_line(written, "name", MAX_NAME)


def unique(name: str, taken: Iterable[str]) -> str:
    """`name`, with a number after it if it is taken."""
    folded = {other.casefold() for other in taken}
    candidate, number = name, 1
    while candidate.casefold() in folded:
        number += 1
        candidate = f"{name[: MAX_NAME - 3]} {number}"
    return candidate


def bot_name(taken: Iterable[str]) -> str:
    folded = {other.casefold() for other in taken}
    names = (f"{name} {n}" if n > 1 else name for n in count(1) for name in _BOT_NAMES)
    return next(name for name in names if name.casefold() not in folded)


def key_of(code: str, person: str) -> str:
    """Names a person at one table for ever, and says nothing of who they are at another."""
    return hashlib.blake2s(f"{code}{person}".encode(), digest_size=8).hexdigest()
