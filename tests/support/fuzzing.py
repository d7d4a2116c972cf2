"""Seeded damage to the text and the data that readers are given."""

SCRAPS = [
    *'[]{}",:=.\\\n\r\t\0\x1b\ufeff\u2028-0179eX♠é🃏',
    *("null", "true", "NaN", "1e999", "9" * 5000, "\\ud800", "[" * 40, '"""', "'''", "10", "joker"),
]
VALUES = [
    *(None, True, False, 0, 1, 2, -1, 5, 12, 99, 2**31, 2**70, 1.5, float("inf")),
    *("", " ", "x", "X", "X1", "3D", "top", "\ud800", "\x1b[2J", "A" * 500),
    *([], [[]], [None], [0], [0, 0, 0], [-1, 1, 2], ["3D", "3D"], ["X2"] * 5, [[0, "3D"]]),
    *({}, {"base": 1}, {"": {}}),
]


def damaged_text(text, rng):
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(text) + 1)
        text = text[:at] + rng.choice(["", *SCRAPS]) + text[at + rng.choice((0, 0, 1, 5)) :]
    return text


def damaged_data(data, rng):
    """A copy of JSON data with one value, at any depth, replaced or removed."""
    if not data or not isinstance(data, list | dict):
        return rng.choice(VALUES)
    copy = data.copy()
    key = rng.choice(list(data) if isinstance(data, dict) else range(len(data)))
    if rng.random() < 0.15:
        del copy[key]
    else:
        copy[key] = damaged_data(data[key], rng) if rng.random() < 0.6 else rng.choice(VALUES)
    return copy
