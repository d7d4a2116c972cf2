"""Values as TOML spells them on one line, in a rules file or after `--set`."""

import json
import tomllib
from collections.abc import Mapping
from contextlib import suppress

from president.textfiles import check_nesting


def spelt(value: object) -> str:
    """
    >>> spelt({"3": {"exchange": [1], "reseat": True}})
    '{ 3 = { exchange = [1], reseat = true } }'
    """
    if isinstance(value, Mapping):
        pairs = ", ".join(f"{key} = {spelt(each)}" for key, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(spelt, value))}]"
    # JSON spells the rest as TOML does, but for the one character that TOML escapes too.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def structured(raw: object) -> object:
    """The list or table that some text spells. Anything else is returned as it is."""
    if isinstance(raw, str) and raw.lstrip().startswith(("[", "{")):
        with suppress(ValueError):
            check_nesting(raw)
            return tomllib.loads(f"value = {raw}")["value"]
    return raw
