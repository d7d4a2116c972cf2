"""Rules from a rule set's name, a TOML file, a mapping, named variants and `key=value` settings."""

import os
import re
import tomllib
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from pathlib import Path
from typing import Any, cast

from president.errors import nearest, quoted
from president.rules.conflicts import conflicts
from president.rules.kinds import RulesError
from president.rules.options import Options, find_option
from president.rules.packaged import packaged
from president.rules.ruleset import Rules, read_options
from president.textfiles import UnreadableFile, check_nesting, read_text, stray_character

MAX_FILE_BYTES = 64 * 1024
DEFAULT = "president"
_EXAMPLE = 'A line reads like joker = "wild".'

Source = str | os.PathLike[str] | Mapping[str, object] | Rules


@dataclass(frozen=True)
class RuleSet:
    """A rule set that ships with the game."""

    name: str
    players: int
    """The number of players to offer first."""
    usual_players: tuple[int, int]


@dataclass(frozen=True)
class Variant:
    """A named change of options, and the rule set that it comes from."""

    name: str
    base: str
    options: Mapping[str, Any]
    excludes: tuple[str, ...] = ()
    """The variants that it does not combine with."""


@cache
def rule_sets() -> dict[str, RuleSet]:
    """The rule sets by name, the default first."""
    return {
        name: RuleSet(name, entry["players"], tuple(entry["usual_players"]))
        for name, entry in packaged("index")["rule_sets"].items()
    }


@cache
def variants() -> dict[str, Variant]:
    """The named variants."""
    listed = packaged("index")["variants"]
    return {
        name: Variant(name, entry["base"], entry["options"], tuple(entry.get("excludes", ())))
        for name, entry in listed.items()
    }


def usual_players(rules: Rules) -> int:
    """The number of players to seat when nobody says."""
    wanted = rule_sets()[rules.base].players
    return min(rules.player_counts, key=lambda count: abs(count - wanted))


def load_rules(
    source: Source | None = None,
    *,
    variants: Iterable[str] = (),
    settings: Iterable[str] = (),
    **options: object,
) -> Rules:
    """Load a rule set by name, a TOML file, or a mapping shaped like one.

    `variants` apply next, then `settings` (`"key=value"`), then keywords. With no source, the
    rules start from the first variant's own rule set, or else from `president`.

    >>> load_rules("trou-du-cul", variants=["elysee"], rounds=3).joker
    'trump'
    """
    chosen = [_variant(name) for name in ([variants] if isinstance(variants, str) else variants)]
    _check_together(chosen)
    changes = [*(variant.options for variant in chosen), *map(_setting, settings), options]
    if source is None:
        source = chosen[0].base if chosen else DEFAULT
    if isinstance(source, Rules):
        return _build([source.to_dict(), *changes]) if any(changes) else source
    if isinstance(source, Mapping):
        return _build([source, *changes])
    if isinstance(source, str) and _is_a_name(source):
        return _build([{"base": source}, *changes])
    if not isinstance(source, str | os.PathLike):
        message = f"Rules are a name, a file or a mapping of options, not {quoted(source)}."
        raise RulesError("not-rules", message)
    try:
        text = read_text(Path(source), MAX_FILE_BYTES)
    except UnreadableFile as error:
        raise RulesError(error.code, str(error), **error.details) from None
    return _parse(text, os.fspath(source), changes)


def parse_rules(text: str, origin: str = "rules") -> Rules:
    """Read the text of a rules file. Errors name `origin` and the line."""
    if len(text) > MAX_FILE_BYTES:
        message = f"{origin}: a rules file holds at most {MAX_FILE_BYTES // 1024} KB."
        raise RulesError("too-large", message, limit=MAX_FILE_BYTES)
    return _parse(text.removeprefix("\ufeff"), origin, [])


def find_conflicts(draft: Mapping[str, object]) -> list[RulesError]:
    """All the contradictions in a mapping shaped like a rules file, for a form to explain."""
    return conflicts(draft_options(draft))


def draft_options(draft: Mapping[str, object]) -> Options:
    """Every option of such a mapping, contradictions and all."""
    values = _merge([draft])
    del values["base"], values["name"]
    return Options(**values)


def _is_a_name(source: str) -> bool:
    return _plain(source) in rule_sets() or not (
        re.search(r"[./\\]", source) or Path(source).exists()
    )


def _parse(text: str, origin: str, changes: list[Mapping[str, object]]) -> Rules:
    written = _read_toml(text, origin)
    try:
        return _build([written, *changes])
    except RulesError as error:
        if at := _line_of(text, error, changes):
            error.args = (f"{origin}, line {at}: {error}",)
            error.details["line"] = at
        raise


def _read_toml(text: str, origin: str) -> dict[str, Any]:
    # Looked for first, since a short JSON array is also a heading of TOML.
    if re.match(r"""\s*(\{|\[\s*([\]{\d]|"[^"]*"\s*(,|\]\s*$)))""", text):
        message = f"{origin}: this is JSON, but a rules file is TOML. {_EXAMPLE}"
        raise RulesError("json-file", message)
    try:
        check_nesting(text)
        written = tomllib.loads(text)
    except UnreadableFile as error:
        raise RulesError(error.code, f"{origin}: {error}", **error.details) from None
    except (ValueError, RecursionError) as error:
        raise _not_toml(text, origin, error) from None
    if not written:
        message = f'{origin}: the file sets nothing. For the usual rules, write base = "{DEFAULT}".'
        raise RulesError("empty-file", message)
    return written


def _not_toml(text: str, origin: str, error: Exception) -> RulesError:
    found = re.search(r"at line (\d+)", str(error))
    line = int(found[1]) if found else text.rstrip().count("\n") + 1
    if stray := stray_character(text.split("\n")[line - 1]):
        message = f"{origin}, line {line}: {stray} is not TOML. Type it again as plain text."
        return RulesError("stray-character", message, line=line, character=stray.split()[0])
    cause = re.sub(r" \(at .*\)", "", str(error))[:200]
    return RulesError(
        "not-toml", f"{origin}, line {line}: not TOML ({cause}). {_EXAMPLE}", line=line
    )


def _line_of(text: str, error: RulesError, changes: list[Mapping[str, object]]) -> int | None:
    """The line of the option or the row at fault, unless a later change took its place."""
    overridden = {key.lower().partition(".")[0] for change in changes for key in change}
    row = cast(int, error.details.get("row", 1))
    for key in error.options:
        spelt = re.escape(key).replace("_", "[_-]")
        found = [*re.finditer(rf"""^[ \t\["']*{spelt}["' \t]*[=.\]]""", text, re.I | re.M)][:row]
        if found and key not in overridden:
            return text.count("\n", 0, found[-1].start()) + 1
    return None


def _build(layers: list[Mapping[str, object]]) -> Rules:
    return Rules(**_merge(layers))


def _merge(layers: list[Mapping[str, object]]) -> dict[str, Any]:
    values: dict[str, Any] = {"base": DEFAULT, "name": ""}
    options: dict[str, Any] = {}
    for layer in layers:
        for key, raw in layer.items():
            if (tidy := str(key).strip().lower()) in values:
                values[tidy] = raw
            elif "." in tidy:
                options |= _with_part(options, tidy, raw)
            else:
                options |= read_options({str(key): raw})
    values["base"] = _known(str(values["base"]), rule_sets(), "rule set")
    return {**values, **read_options(packaged(values["base"])), **options}


def _with_part(options: Mapping[str, Any], path: str, raw: object) -> dict[str, Any]:
    """An option that holds a table, with one part set, as by `at_table_of.3.exchange=1`."""
    key, *parts, last = path.split(".")
    option = find_option(key)
    table = whole = option.write(options.get(option.key, option.default))
    for part in parts:
        table = table.setdefault(part, {}) if isinstance(table, dict) else None
    if not isinstance(table, dict):
        raise option.fault("no-such-part", f"has no part {quoted(path)}", part=quoted(path))
    table[last] = raw
    return {option.key: option.read(whole)}


def _setting(setting: str) -> dict[str, object]:
    key, equals, value = setting.partition("=")
    if not equals:
        example = find_option(key.partition(".")[0]).key
        message = f"{quoted(setting)} needs a value: write {example}=VALUE."
        raise RulesError("bad-setting", message, option=example)
    return {key.strip(): value.strip()}


def _variant(name: str) -> Variant:
    return variants()[_known(name, variants(), "variant")]


def _check_together(chosen: list[Variant]) -> None:
    for one, other in permutations(chosen, 2):
        if other.name in one.excludes:
            message = f"The variants {one.name} and {other.name} cannot be played together."
            raise RulesError("variants-clash", message, variants=[one.name, other.name])


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name[:100].strip().lower())
    return re.sub(r"[\s_]+", "-", "".join(c for c in letters if not unicodedata.combining(c)))


def _known(name: str, valid: Mapping[str, object], what: str) -> str:
    if _plain(name) in valid:
        return _plain(name)
    suggestion = nearest(name, valid)
    message = f"There is no {what} {quoted(name)}. Did you mean {suggestion}?"
    code = f"unknown-{what.replace(' ', '-')}"
    error = RulesError(code, message, name=name[:60], suggestion=suggestion)
    error.options = ("base",) if what == "rule set" else ()
    raise error
