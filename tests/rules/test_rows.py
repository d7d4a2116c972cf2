"""Reading, writing and wording `[[effects]]` and `[[beats]]`."""

from typing import get_args

import pytest

from president import RulesError, load_rules
from president.rules import parse_rules
from president.rules.rows import BeatRow, Do, EffectRow, When
from president.text import LANGUAGES, Words
from president.text.plain_rules import unusual

FILE = """\
[[effects]]
on = ["6", "10"]
do = "Discard"
optional = true

[[effects]]
on = "9"
count = "2+"
do = "clear"

[[effects]]
when = "skipped"
do = "say"
text = "Take a sip."

[[beats]]
on = "2"
count = 1
size = 3
"""


def test_rows_read_the_same_however_they_are_written():
    rules = parse_rules(FILE)
    assert rules.effects == (
        EffectRow(("6", "T"), "discard", optional=True),
        EffectRow(("9",), "clear", "2+"),
        EffectRow((), "say", when="skipped", text="Take a sip."),
    )
    assert rules.beats == (BeatRow("2", 1, 3),)
    assert parse_rules(rules.to_toml()) == load_rules(rules.to_dict()) == rules
    setting = 'effects={ on = ["9"], count = "2+", do = "clear" }'
    assert load_rules(settings=[setting]).effects == rules.effects[1:2]


@pytest.mark.parametrize(
    ("count", "fired"), [("any", [1, 2, 3, 4]), ("odd", [1, 3]), (2, [2]), ("3+", [3, 4])]
)
def test_a_count_says_how_many_cards_fire_a_row(count, fired):
    assert [n for n in range(5) if EffectRow(("9",), "clear", count).fires_on(n)] == fired


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"clear"', '"claer"', "line 6: effects, row 2: do cannot be 'claer'.*mean clear"),
        ('count = "2+"', 'cuont = "2+"', "row 2: there is no key 'cuont'. Did you mean count"),
        ('"2+"', '"99+"', "row 2: count cannot be"),
        ('on = "9"', "", "row 2: on is missing"),
        ('"say"', '"skip"', 'line 11: effects, row 3: when does not go with do = "skip"'),
        ('"Discard"', '"skip"', 'row 1: optional does not go with do = "skip"'),
        ("Take a sip.", "x" * 101, "row 3: text takes at most 100 characters"),
        ("size = 3", "size = 1", "line 16: beats, row 1: size cannot be 1"),
        ("count = 1", "count = 3", "row 1: size must be more than count"),
        ('on = "2"', 'on = "X"', "beats, row 1: it needs X, which jokers leaves out"),
        ("[[effects]]", 'card_order = "789TQ2"\n[[effects]]', "row 1: it needs 6"),
        ("[[beats]]", '[[effects]]\non = "5"\ndo = "skip"\n' * 14 + "[[beats]]", "row 17: there"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_row_is_refused_by_its_number(old, new, message):
    with pytest.raises(RulesError, match=message) as caught:
        parse_rules(FILE.replace(old, new, 1))
    for lang in LANGUAGES:
        said = Words(lang).rules_error(caught.value)
        assert said != str(caught.value)
        assert str(caught.value.details["row"]) in said


def test_rows_are_said_in_plain_words_with_their_exceptions():
    assert unusual(parse_rules(FILE), Words()) == [
        "When somebody plays a 6 or a 10, they may discard a card for each such card.",
        "When somebody plays two or more 9s, the trick ends at once.",
        "When somebody is skipped, the table says “Take a sip.”",
        "A 2 alone beats a lower set of two to three cards.",
    ]
    *_, nines, _, twos = unusual(parse_rules(f'base = "daifugo"\n{FILE}'), Words())
    assert nines.endswith("but not in a sequence.")
    assert twos.endswith("but not while the order is reversed.")


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_trigger_count_and_action_has_a_sentence_of_its_own(lang):
    plays = [{"on": ["top", "QH", "any"], "do": do} for do in get_args(Do) if do != "say"]
    says = [{"when": when, "do": "say", "text": "x"} for when in get_args(When)[1:]]
    counts = [{"on": ["A"], "do": "skip", "count": count} for count in (1, 2, "2+", "odd", 12)]
    rows = [*plays, *says, *counts]
    said = {unusual(load_rules(effects=[row]), Words(lang))[0] for row in rows}
    assert len(said) == len(rows)
    assert not any("{" in line for line in said)
