"""The languages, and the one catalogue of messages that each has.

A catalogue is the files of `messages/<language>/` merged. A message is a string with `{name}`
placeholders, or an object that chooses by `count` (`one`, `other`) or by address (`formal`,
`informal`).
"""

import json
import locale
import os
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeAlias

from president.errors import PresidentError, quoted

LANGUAGES = ("en", "fr", "it")
Message: TypeAlias = str | dict[str, "Message"]

_FOLDER = Path(__file__).with_name("messages")
_WINDOWS_NAMES = {"english": "en", "french": "fr", "italian": "it"}


@cache
def catalogue(lang: str) -> dict[str, Message]:
    """Every message of a language, by key. Callers share it, and must not change it."""
    if lang not in LANGUAGES:
        message = f"There is no language {quoted(lang)}: choose one of {', '.join(LANGUAGES)}."
        raise PresidentError("unknown-language", message)
    messages: dict[str, Message] = {}
    for path in sorted((_FOLDER / lang).glob("*.json")):
        messages |= json.loads(path.read_text(encoding="utf-8"))
    return messages


def language_of(tag: str) -> str | None:
    """Our language for a locale or a language tag, if we have one.

    >>> language_of("fr_CA.UTF-8"), language_of("IT-ch"), language_of("de")
    ('fr', 'it', None)
    """
    name = tag.strip().lower().replace("-", "_").replace(".", "_").split("_")[0]
    return name if name in LANGUAGES else _WINDOWS_NAMES.get(name)


def system_language() -> str:
    """The user's language, from the variables that gettext reads, or else English."""
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), None)
    if chosen is None:
        with suppress(ValueError):
            chosen = locale.getlocale()[0]  # Windows sets none of them.
    wanted = [*os.environ.get("LANGUAGE", "").split(":"), chosen or ""]
    return next(filter(None, map(language_of, wanted)), "en")
