"""The published types are those of the messages, and every message can be delivered."""

import json
import subprocess
import sys

import protocol_types
import pytest
from jsonschema import Draft202012Validator
from table.table_kit import Table, wander

from president.server import codec
from president.server.limits import MAX_UNSENT
from president.table.limits import MAX_CHAT, MAX_MEMBERS, MAX_MOVES_SENT, MAX_NAME
from president.table.refusals import Refused
from president.table.requests import BY_TYPE, NewTable
from president.table.steps import FORMAT, Change

WIDE = "🂡"


def test_the_published_types_are_up_to_date():
    for path, text in protocol_types.files().items():
        assert path.read_text(encoding="utf-8") == text, "run python tools/protocol_types.py"


def test_a_table_loads_nothing_but_the_standard_library_and_our_own_code():
    """import-linter can forbid only the libraries that it is told of."""
    script = (
        "import sys; had = {*sys.modules}; import president.table.machine;"
        "print(*sys.modules.keys() - had)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    loaded = {name.partition(".")[0] for name in run.stdout.split() if "cython" not in name}
    assert loaded - sys.stdlib_module_names == {"president"}


def test_the_manual_names_every_request():
    manual = (protocol_types.ROOT / "docs/protocol.md").read_text(encoding="utf-8")
    assert [
        name for name in BY_TYPE if f"`{name}`" not in manual and f"`{name} {{" not in manual
    ] == []


def test_what_a_table_sends_fits_the_schema_and_has_no_field_beside():
    schema = protocol_types.json_schema()
    for each in schema["$defs"].values():
        if "properties" in each:
            each["additionalProperties"] = False
    validator, shapes = Draft202012Validator({**schema, "anyOf": schema["anyOf"][:1]}), {}
    for seed in range(4):
        *_, table = wander(seed, 300)
        for message in (json.loads(text) for person in table.people for text in person.heard):
            events = {(event["type"], "by" in event) for event in message.get("events", ())}
            shapes |= dict.fromkeys([*events, *message, *(message.get("game") or ())], message)
    assert {("replace", False), ("pass", True), ("result", False), "notices"} <= shapes.keys()
    for message in {id(message): message for message in shapes.values()}.values():
        validator.validate(message)
    assert not validator.is_valid({"type": "update", "game": {"colour": "green"}})


@pytest.mark.parametrize(
    ("request_", "code", "field"),
    [
        ({"type": "dance"}, "bad-field", "type"),
        ({"type": "lock"}, "bad-field", "is_locked"),
        ({"type": "lock", "is_locked": 1}, "bad-field", "is_locked"),
        ({"type": "remove", "member": True}, "bad-field", "member"),
        ({"type": "remove", "member": 99}, "no-member", None),
        ({"type": "react", "reaction": "yawn"}, "bad-field", "reaction"),
        ({"type": "set", "settings": {"pace": "warp"}}, "bad-field", "pace"),
        ({"type": "set", "settings": {"turn_seconds": 4}}, "bad-field", "turn_seconds"),
        ({"type": "set", "settings": {"claim_seconds": -1}}, "bad-field", "claim_seconds"),
        ({"type": "set", "settings": []}, "bad-field", "settings"),
        ({"type": "join", "name": None}, "bad-field", "name"),
        ({"type": "join", "name": "\ud800"}, "bad-request", None),
        ({"type": "chat", "text": " "}, "empty-text", None),
        ({"type": "judge", "cards": "3D"}, "bad-request", None),
    ],
)
def test_a_bad_request_is_refused_by_its_field(request_, code, field):
    with pytest.raises(Refused) as caught:
        Table("Ada", start=False).host.do(**request_)
    assert (caught.value.code, caught.value.details.get("field")) == (code, field)


def test_a_list_is_at_fault_under_its_own_name():
    with pytest.raises(Refused) as caught:
        codec.read(NewTable, {"bots": ["casual", 3]})
    assert caught.value.details == {"field": "bots"}


def test_a_step_may_have_fields_that_are_not_known_but_not_a_later_format():
    assert codec.read_stored(Change, '{"request": "a", "weather": "fine"}') == Change(request="a")
    with pytest.raises(ValueError, match="later release"):
        codec.read_stored(Change, json.dumps({"format": FORMAT + 1}))


def test_the_largest_table_is_well_within_what_a_socket_may_hold_back():
    rules = {"base": "daifugo", "decks": 2, "hand_size": 54, "wild_ranks": list("345679")}
    table = Table("Ada", "Bruno", rules=rules)
    leader = next(person for person in table.people if person.has_move)
    other = next(person for person in table.people if person is not leader)
    assert (len(leader.mine["moves"]), leader.mine["has_more"]) == (MAX_MOVES_SENT, True)
    assert all(card in tap for card, tap in leader.mine["playable"].items())

    leader.disconnect()
    for number in range(MAX_MEMBERS - 2):
        guest = table.connect(str(number))
        guest.do("join", name=WIDE * MAX_NAME, watch=True)
        guest.do("chat", text=WIDE * MAX_CHAT)
        guest.disconnect()
    for number in range(200):
        if refusal := other.refusal("join", name=f"{WIDE * (MAX_NAME - 3)}{number}"):
            break
    assert refusal == "too-many-changes"
    assert len(table.connect(leader.name).heard[0].encode()) < MAX_UNSENT / 3
    other.do("leave")
