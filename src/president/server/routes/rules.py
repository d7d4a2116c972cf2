"""What the rules form is made from, and the check of what it holds."""

from dataclasses import asdict
from functools import cache
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from president.rules import (
    GROUPS,
    OPTIONS,
    RulesError,
    find_conflicts,
    load_rules,
    parse_rules,
    rule_sets,
    usual_players,
    variants,
)
from president.rules.ruleset import read_options
from president.server.refusals import error_json
from president.server.routes.common import answer, body_of, words_of
from president.text import summary


@cache
def _described() -> dict[str, Any]:
    return {
        "rule_sets": [
            {**asdict(each), "options": load_rules(name).options()}
            for name, each in rule_sets().items()
        ],
        "variants": [*map(asdict, variants().values())],
        "groups": GROUPS,
        "options": [*map(asdict, OPTIONS.values())],
    }


async def describe(request: Request) -> Response:
    return answer(_described())


async def check(request: Request) -> Response:
    fields = await body_of(request)
    words = words_of(request, polite=fields.take("polite", bool, False))
    try:
        rules = parse_rules(fields.take("toml", str)) if "toml" in fields else fields.rules()
    except RulesError as error:
        errors, draft = _drafted(error, None if "toml" in fields else fields.part("rules").data)
        return answer({"ok": False, "errors": [error_json(e, words) for e in errors], **draft})
    return answer(
        {
            "ok": True,
            "errors": [],
            "rules": rules.to_dict(),
            "differences": rules.differences(load_rules(rules.base)),
            "player_counts": rules.player_counts,
            "usual_players": usual_players(rules),
            "summary": summary(rules, words.lang, words.polite),
            "toml": rules.to_toml(),
        }
    )


def _drafted(
    first: RulesError, draft: dict[str, Any] | None
) -> tuple[list[RulesError], dict[str, Any]]:
    """Every contradiction, and the options as they stand, if each can be read on its own."""
    if draft is None:
        return [first], {}
    try:
        conflicts = find_conflicts(draft)
        base = load_rules({"base": draft.get("base", load_rules().base)})
        chosen = read_options({k: v for k, v in draft.items() if k not in ("base", "name")})
    except RulesError:
        return [first], {}
    differences = {key: value for key, value in chosen.items() if value != getattr(base, key)}
    return conflicts or [first], {"rules": base.to_dict() | chosen, "differences": differences}
