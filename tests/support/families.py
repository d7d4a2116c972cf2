"""The rules files that `docs/families.md` gives, by name."""

import re
from pathlib import Path

from president.rules import parse_rules

_PAGE = (Path(__file__).parents[2] / "docs" / "families.md").read_text(encoding="utf-8")
FAMILIES = {
    rules.name: rules for rules in map(parse_rules, re.findall(r"```toml\n(.*?)```", _PAGE, re.S))
}
