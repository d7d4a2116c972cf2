from dataclasses import dataclass, fields
from typing import get_args

from president import events, load_rules
from president.match import redaction
from president.match.redaction import TOLD_TO_ALL, redact

RULES = load_rules()
SECRETS = {
    events.Dealt: {"hands", "aside"},
    events.Gave: {"cards"},
    events.Asked: {"player", "to", "rank", "found"},
    events.Shown: {"player", "to", "cards"},
}


def test_every_field_of_every_event_is_either_told_or_a_known_secret():
    for kind in get_args(events.Event):
        untold = {field.name for field in fields(kind)} - {*TOLD_TO_ALL.get(kind, ())}
        assert untold == SECRETS.get(kind, set()), kind


@dataclass(frozen=True)
class Peeked(events.Passed):
    cards: str = ""


def test_an_unknown_event_is_told_to_nobody():
    assert [redact(Peeked(0, "2S"), viewer, RULES) for viewer in (0, 1, None)] == [None] * 3


def test_an_unknown_field_is_told_to_nobody(monkeypatch):
    monkeypatch.setitem(redaction.TOLD_TO_ALL, Peeked, ("player",))
    assert redact(Peeked(0, "2S"), 0, RULES) == Peeked(0)
