"""Whether a later JSON document still holds all that an earlier one did."""

WORDING = ("text", "summary", "reason", "comparison", "toml")
"""Fields whose presence is promised, but not their words."""

_TYPES = {
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    list: "list",
    dict: "object",
}


def fields(value, path=""):
    """The path and type of every field that is not null."""
    found = set() if value is None else {f"{path}: {_TYPES[type(value)]}"}
    if isinstance(value, list):
        for item in value:
            tag = item.get("type", "") if isinstance(item, dict) else ""
            found |= fields(item, f"{path}[{tag}]")
    elif isinstance(value, dict) and not path.endswith((".params", ".details", ".playable")):
        for key, item in value.items():
            found |= fields(item, f"{path}.{key}")
    return found


def losses(old, new, path=""):
    """Where `new` differs from `old`, other than by having more fields."""
    if isinstance(old, dict) and isinstance(new, dict):
        for key, value in old.items():
            if key not in new:
                yield f"{path}.{key} is gone"
            elif key not in WORDING or "member" in old:  # A line of chat is somebody's own words.
                yield from losses(value, new[key], f"{path}.{key}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, (was, now) in enumerate(zip(old, new, strict=True)):
            yield from losses(was, now, f"{path}[{index}]")
    elif old != new:
        yield f"{path} was {old!r:.200} and is {new!r:.200}"
