"""`docs/options.md` is written from the option table and the English catalogue.

After changing either, run this file as a script: `python tests/text/test_options_page.py`.
"""

import json
from pathlib import Path

from president.rules import GROUPS, OPTIONS, load_rules, rule_sets, variants
from president.text import Words

PAGE = Path(__file__).parents[2] / "docs" / "options.md"
INTRODUCTION = """\
# Options

<!-- Written by `python tests/text/test_options_page.py`. Edit the catalogue, not this page. -->

Every house rule is an option. Set one with `--set joker=wild`, or several in a rules file:

```toml
base = "trou-du-cul"
name = "Sunday at Grandma's"
joker = "wild"
pure_beats_wild = true
```

A file without `base` starts from `president`. `president rules NAME --toml` prints a file to edit,
and `president rules --options WORD` searches this page in English, French or Italian. Options that
contradict each other are refused with a message that names both. [The rules](rules.md) say how
options work together.
"""


def option_lines(option, presets, words):
    key = f"option.{option.key}"
    yield f"### `{option.key}`: {words.say(f'{key}.label')}\n"
    yield f"{words.say(f'{key}.help')} *{words.say(f'{key}.example')}*\n"
    if option.kind != "choice":
        yield f"Takes {option.expected}.\n"
    users = {json.dumps(word): [] for word in option.words if option.kind == "choice"}
    for name, options in presets.items():
        users.setdefault(json.dumps(options[option.key]), []).append(name)
    meanings = {json.dumps(word): words.say(f"{key}.value.{word}") for word in option.words}
    users |= {value: users.get(value, []) for value in meanings if option.kind != "ranks"}
    if len(users) == 1:
        yield f"Every rule set has `{next(iter(users))}`.\n"
        return
    yield "| Value | Rule sets |\n|---|---|"
    for value, names in users.items():
        meaning = f": {meanings[value]}" if value in meanings else ""
        used_by = "all" if len(names) == len(presets) else ", ".join(names)
        yield f"| `{value}`{meaning} | {used_by} |"
    yield ""


def page_lines():
    words = Words("en")
    presets = {name: load_rules(name).options() for name in rule_sets()}
    yield INTRODUCTION
    yield "## Variants\n"
    yield "Pick one with `--variant NAME`. With no `--rules`, it starts from its base.\n"
    yield "| Name | Base | What it does | Options |\n|---|---|---|---|"
    for name, variant in variants().items():
        changes = ", ".join(f"`{k} = {json.dumps(v)}`" for k, v in variant.options.items())
        yield f"| `{name}` | {variant.base} | {words.say(f'variant.{name}.help')} | {changes} |"
    yield ""
    for group in GROUPS:
        yield f"## {words.say(f'group.{group}')}\n"
        for option in OPTIONS.values():
            if option.group == group:
                yield from option_lines(option, presets, words)


def test_the_page_is_current():
    assert PAGE.read_text(encoding="utf-8") == "\n".join(page_lines()), __doc__


if __name__ == "__main__":
    PAGE.write_text("\n".join(page_lines()), encoding="utf-8", newline="\n")
