"""The low-level round: its game tree, its copies and its refusals."""

import copy
import pickle
import re
from pathlib import Path
from random import Random

import pytest
from support.naive_round import count_naive_lines
from support.positions import rules_and_players, rules_from

import president
from president import IllegalAction, PresidentError, Round, load_rules
from president.engine import codes
from president.engine.plays import traits
from president.engine.state import State

ENGINE = Path(president.__file__).with_name("engine")


def count_lines(position, depth):
    if depth == 0 or position.is_over:
        return 1
    total = 0
    for action in position.actions():
        after = position.copy()
        after.step(action)
        total += count_lines(after, depth - 1)
    return total


def test_a_pair_may_be_led_whole_or_split():
    start = Round(load_rules("trou-du-cul"), ["3D 3C", "4D", "5D"])
    # A single is beaten or not by the 4, then by the 5; nobody can answer the pair.
    assert [count_lines(start, depth) for depth in (1, 2, 3)] == [2, 3, 5]


@pytest.mark.parametrize(
    ("rules", "hands"),
    [
        ("president", "3D 7D 2S | 7C 9D | 7H KD 2D"),
        ("trou-du-cul turn_order=ranks passing=once", "3D 8D X1 | 4D 9D | 5D TD | 6D 2D"),
        ("buco", "3D 9D 2S | 3C X1 4D | 9H 2D"),
        ("asshole", "3D 7D 2S | 7C 9D | 7H KD"),
        ("daifugo jack_back=true skip_ranks=[5]", "4H 5H 6H | 8S JH X1 | 3S 2H"),
        ("presidenten reverse_ranks=[9]", "3D 9D KS | 9C 4D | 5H KD"),
    ],
)
def test_the_game_tree_is_as_large_as_the_naive_one(rules, hands):
    """No hand holds two cards of a rank, so each shape is one choice of cards."""
    rules, hands = (
        rules_from(f"{rules} first_lead_plays_it=false first_lead=left"),
        hands.split("|"),
    )
    expected = count_naive_lines(rules, [hand.split() for hand in hands], depth=7)
    assert count_lines(Round(rules, hands), 7) == expected > 40


def random_positions(case):
    rng = Random(case)
    position = Round.deal(*rules_and_players(case), seed=1, ranked=True)
    while not position.is_over:
        yield position
        position.step(rng.choice(position.actions()))


def test_copy_from_misses_no_field():
    position = next(random_positions("president"))
    source = position.state.copy()
    for name, value in source.fields().items():
        other = [7] * len(value) if isinstance(value, list) else 7
        setattr(source, name, True if isinstance(value, bool) else other)
    target = State(source.book, 3)
    target.copy_from(source)
    assert target.fields() == source.fields() == source.copy().fields()


def test_every_declared_field_is_compared():
    declared = re.findall(r"^ +cdef (?:public |readonly )?\S+ ([\w, ]+)$", read("state.pxd"), re.M)
    names = set(re.findall(r"\w+", " ".join(declared))) - {"book", "log"}
    assert names == set(next(random_positions("president")).state.fields())


def read(name):
    return (ENGINE / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(("module", "name"), [(codes, "codes"), (traits, "plays/traits")])
def test_the_codes_are_the_same_compiled_and_uncompiled(module, name):
    declared = {}
    for block in read(f"{name}.pxd").split("cdef inline")[0].split("cdef enum:")[1:]:
        for number, (word, value) in enumerate(re.findall(r"([A-Z_]+)(?: = (-?\d+))?", block)):
            declared[word] = int(value or number)
    assert declared == {word: value for word, value in vars(module).items() if word.isupper()}
    in_c, in_python = (
        [re.findall(r"\w+", group) for group in re.findall(r"return [^)]*", read(name + end))]
        for end in (".pxd", ".py")
    )
    assert in_c == in_python


def test_a_spectator_is_told_none_of_the_secret_fields():
    source = next(random_positions("president")).state.copy()
    for name, value in source.fields().items():
        setattr(source, name, [7] * len(value) if isinstance(value, list) else 7)
    seen, whole = source.seen_by(codes.NOBODY).fields(), source.fields()
    hidden = {"hands", "twins", "handed", "received", "received_twins"}
    hidden |= {"required", "lot", "asked", "offered"}
    assert {name for name in whole if seen[name] != whole[name]} == hidden


@pytest.mark.parametrize("duplicate", [Round.copy, copy.copy, copy.deepcopy, pickle.dumps])
def test_a_copy_is_equal_and_independent(duplicate):
    for step, position in enumerate(random_positions("party-daifugo")):
        if step % 10 == 0:
            before, twin = position.state.fields(), duplicate(position)
            twin = pickle.loads(twin) if isinstance(twin, bytes) else twin
            assert twin.state.fields() == before
            twin.step(position.actions()[0])
            assert position.state.fields() == before != twin.state.fields()


@pytest.mark.parametrize("case", range(12))
def test_an_action_from_another_moment_is_judged_afresh(case):
    earlier, rng = [], Random(case)
    for position in random_positions(case):
        earlier += position.actions()[:5]
        action, trial = rng.choice(earlier), position.copy()
        if action.kind in ("set", "sequence"):
            is_legal = action in position.readings(action.cards)
            if action.wilds:  # It may have declared other suits than it would now.
                continue
        elif action.kind == "give":  # A forced gift may be of another suit.
            continue
        else:
            is_legal = action in position.actions()
        if is_legal:
            trial.step(action)
        else:
            with pytest.raises(IllegalAction):
                trial.step(action)
            assert trial.state.fields() == position.state.fields()


@pytest.mark.parametrize(
    ("hands", "options"),
    [
        (["3D"], {}),
        (["3D", ""], {}),
        (["3D", "3D", "4D"], {}),
        (["X1", "3D", "4D"], {}),
        (["3D", "4D", "5D"], {"leader": 3}),
        (["3D", "4D", "5D"], {"ranks": [0, 0, 1]}),
        (["3D", "4D", "5D"], {"ranks": [0, 1, 2], "leader": None}),
    ],
)
def test_an_impossible_position_is_refused(hands, options):
    with pytest.raises(PresidentError):
        Round(load_rules(), hands, **options)
