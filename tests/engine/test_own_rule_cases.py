"""The rows that a table writes, and the further options, case by case."""

import pytest
from support.positions import facing, make_moves, position, rules_from

from president import PASS, IllegalMove, Match, Move, RulesError, events, make_bot
from president.cards import cards, names


def effects(*rows):
    """Each row is written `on do key=value`."""

    def table(on, do, *more):
        return "{" + ",".join([f'on=["{on}"]' * (on != "-"), f'do="{do}"', *more]).strip(",") + "}"

    return f"effects=[{','.join(table(*row.split()) for row in rows)}]"


def hand(match, player):
    return " ".join(names(match.view(player).hand))


def refusal(match, move):
    with pytest.raises(IllegalMove) as caught:
        match.move(match.turn, move)
    return caught.value.code


def told(match, kind):
    return [event for event in match.events if isinstance(event, kind)]


LEGAL = None
ONE_TWO = 'trou-du-cul beats=[{on="2",count=1,size=3}]'
TOPS = "trou-du-cul top_cards=3S,4H"
LOW_JOKER = "trou-du-cul jack_back=true joker_reverses=true"
NO_STACKS = "trou-du-cul transparent=4 transparent_stacks=false"


@pytest.mark.parametrize(
    ("rules", "trick", "play", "code"),
    [
        ("president top_cards=3S", "2H", "3S", LEGAL),
        ("president top_cards=3S", "4D 4C", "3S 3H", "too-low-or-equal"),
        ("president top_cards=3S", "3S", "2H", "top-card-on-table"),
        (TOPS, "3S", "4H", LEGAL),
        (TOPS, "4H", "3S", "top-card-on-table"),
        (TOPS, "4H", "X1", LEGAL),
        (TOPS, "X1", "4H", "too-low"),
        (f"{TOPS} jack_back=true", "JD, 3D", "4H", LEGAL),
        (ONE_TWO, "AD AC AH", "2S", LEGAL),
        (ONE_TWO, "AD AC AH, 2S", "2H", "too-low"),
        (ONE_TWO, "AD AC AH, 2S", "X1", LEGAL),
        (ONE_TWO, "AD AC AH AS", "2S", "wrong-size"),
        (ONE_TWO, "AD AC AH", "2S 2H", "wrong-size"),
        (ONE_TWO, "2D 2C", "2S", "wrong-size"),
        (f"{ONE_TWO} jack_back=true", "JD JC", "2S", "wrong-size"),
        (
            'trou-du-cul joker=wild beats=[{on="2",count=2,size=3}]',
            "AD AC AH",
            "2S X1",
            "wrong-size",
        ),
        ("daifugo sequence_ranks=no-top", "", "KH AH 2H", "not-a-combination"),
        ("daifugo sequence_ranks=no-top", "", "QH KH AH", LEGAL),
        (LOW_JOKER, "JD", "X1", "too-high"),
        (LOW_JOKER, "JD JC", "X1 X2", LEGAL),
        (LOW_JOKER, "2D", "X1", LEGAL),
        (NO_STACKS, "QD", "4S", LEGAL),
        (NO_STACKS, "QD, 4H", "4S", "transparent-on-transparent"),
        (NO_STACKS, "QD, 4H, KD", "4S", LEGAL),
    ],
)
def test_verdicts(rules, trick, play, code):
    match = facing(rules, trick, play)
    objection = match.view(match.turn).objection(Move.play(play))
    assert (objection and objection.code) == code


@pytest.mark.parametrize(("row", "owed"), [("6 discard", 2), ("6 discard once=true", 1)])
def test_an_effect_is_for_each_card_or_once(row, owed):
    match = position(f"president {effects(row)}", "5D 5C 3D | 6D 6H 7D 8D 9D | KD", "5D 5C, 6D 6H")
    assert (match.view(1).decision, match.view(1).owed) == ("discard", owed)


def test_a_row_counts_its_cards():
    rules = "president " + effects('9 clear count="2+"', 'J reverse-trick count="odd"')
    hands = "8D 8C 8H TD TC 3D | 9D 9C 9H JD JH 4D | KD"
    assert position(rules, hands, "8D, 9D").view(0).table
    assert not position(rules, hands, "8D 8C 8H, 9D 9C 9H").view(0).table
    assert not position(rules, hands, "TD TC, JD JH").view(0).is_reversed
    assert position(rules, hands, "TD, JD").view(0).is_reversed


def test_several_reasons_make_one_revolution():
    rules = "daifugo " + effects("9 revolution", "any revolution count=4")
    assert position(rules, "9D 9C 9H 9S 3D | 4D | 5D", "9D 9C 9H 9S").view(0).revolution


def test_cards_move_in_order_and_in_the_new_direction():
    rows = ["name-rank", "all-discard", "discard", "hand-back", "hand-on", "turn-round"]
    rules = "president " + effects(*(f"6 {do}" for do in rows))
    match = position(rules, "6D 3D 3C 3H 3S 9D | 4D 4C | 5D | KD KC", "6D, give 3D, give 3C")
    assert (hand(match, 3), hand(match, 1)) == ("3D KD KC", "3C 4D 4C")
    make_moves(match, "discard 3H, discard 3S, discard 3D, discard 5D, discard 3C, name 4")
    assert [each.player for each in told(match, events.Discarded)] == [0, 0, 3, 2, 1]
    assert [each.player for each in told(match, events.Finished)] == [2, 1]
    assert match.turn == 3


def test_optional_cards_are_any_number_but_what_another_row_insists_on():
    hands = "6D 6C 3D 4D 5D | 9D | KD"
    match = position(f"president {effects('6 hand-on optional=true')}", hands, "6D 6C")
    assert [len(move.cards) for move in match.view(0).moves] == [2, 2, 2, 1, 1, 1, 0]
    assert refusal(match, Move.give("3D 4D 5D")) == "count-out-of-range"
    assert refusal(match, PASS) == "wrong-decision"
    assert match.move(0, Move.from_json(Move.give("").to_json())) == [events.Gave(0, 1, (), 0)]
    rules = f"president {effects('6 discard optional=true', '6 discard once=true')}"
    view = position(rules, hands, "6D 6C").view(0)
    assert (view.owed_at_least, view.owed) == (1, 2)


def test_each_trigger_says_its_text_against_its_player():
    whens = (f'- say when="{when}" text="{when}"' for when in ("pass", "skipped", "first", "last"))
    rules = "president " + effects('7 say text="seven"', *whens)
    match = position(rules, "7D 9D | 7C 8D 3D | 4D", "7D, 7C, 9D, pass, pass, 3D, 4D")
    assert [(said.player, said.text) for said in told(match, events.Said)] == [
        *[(0, "seven"), (1, "seven"), (2, "skipped"), (0, "first")],
        *[(1, "pass"), (2, "pass"), (1, "last")],
    ]


def test_a_player_must_play_unless_that_would_be_a_banned_finish():
    match = position("president must_play=true", "KD 3D | AD 4D | 2S", "KD")
    assert refusal(match, PASS) == "must-play"
    assert match.view(1).moves == (Move.play("AD"),)
    make_moves(match, "AD")
    assert match.view(2).moves == (Move.play("2S"), PASS)


@pytest.mark.parametrize(
    ("settings", "skipped", "turn", "is_cleared"),
    [
        ("", [2], 0, False),
        ("equal_skips=each", [2, 0], 1, True),
        ("equal_skips=each skips_wrap=true", [2, 0, 1, 2], 0, False),
    ],
)
def test_skips(settings, skipped, turn, is_cleared):
    hands = "7D 7C 7H 7S 3D | 7D 7C 7H 7S 4D | 5D"
    match = position(f"president decks=2 {settings}", hands, "7D 7C 7H 7S, 7D 7C 7H 7S")
    assert [each.player for each in told(match, events.Skipped)] == skipped
    assert (match.turn, bool(told(match, events.Cleared))) == (turn, is_cleared)


@pytest.mark.parametrize(("choice", "code"), [("lock", "rank-locked"), ("pass", LEGAL)])
def test_the_player_says_whether_the_rank_lock_starts(choice, code):
    rules = "president rank_lock=true rank_lock_optional=true"
    match = position(rules, "5D 3D | 6D 4D | KD 9D", "5D, 6D")
    assert (match.view(1).decision, match.view(1).moves) == ("lock", (Move("lock"), PASS))
    make_moves(match, choice)
    assert match.facts[-1] == events.Locked(1, choice == "lock")
    objection = match.view(2).objection(Move.play("KD"))
    assert (objection and objection.code) == code


def exchanging(rules, hands):
    return position(rules, hands, leader=None, ranks=[0, 1, 2])


@pytest.mark.parametrize(("players", "counts"), [(3, [1]), (5, [2, 1]), (6, [3, 2, 1])])
def test_the_exchange_by_size(players, counts):
    match = Match(rules_from("trou-du-cul exchange=by-size"), players, seed=1)
    match.deal()
    assert [gift.count for gift in told(match, events.Gave)] == counts * 2
    assert match.view(0).rules.exchange == tuple(counts)


def test_only_the_picker_is_shown_the_hand():
    match = exchanging("president exchange_take=pick", "3D 4D 5D | 6D 7D | 8D 8C KD 2S")
    pools = [names(match.view(viewer).pool) for viewer in (0, 1, 2, None)]
    assert pools == [["8D", "8C", "KD", "2S"], [], [], []]
    assert refusal(match, Move.take("6D 2S")) == "not-in-pool"
    assert match.view(0).imagine(1).hands[2] == match.view(2).hand
    match.move(0, Move.take("8D 8C"))
    assert match.view(0).events[-1] == events.Shown(2, 0, cards("KD 2S"))
    assert match.view(1).events[-1] == events.Gave(2, 0, (), 2, forced=True)
    assert {match.view(0).imagine(seed).hands[2] for seed in range(5)} == {cards("KD 2S")}


def test_a_blind_return_comes_from_the_hand_as_dealt_and_is_not_given_back():
    match = exchanging("president exchange_return=blind", "3D 4D 2S | 6D 7D | 8D 9D KD")
    assert (match.view(0).decision, hand(match, 0)) == ("give", "3D 4D 2S")
    make_moves(match, "give 3D 2S")
    assert (hand(match, 0), hand(match, 2)) == ("4D 9D KD", "3D 8D 2S")


@pytest.mark.parametrize(
    ("setting", "held", "given"),
    [
        ("tribute_exempt=2,AS", "5D KD AD AS 2D", "KD AD"),
        ("tribute_exempt=sets", "5D 9D AD AS 2D", "9D 2D"),
        ("tribute_exempt=sets", "5D KD KC AD AS", "5D AS"),
        ("top_cards=5D", "5D KD AD 2D", "5D 2D"),
    ],
)
def test_which_cards_are_the_tribute(setting, held, given):
    match = exchanging(f"president {setting}", f"3D 4D | 6D 7D | {held}")
    assert told(match, events.Gave)[0].cards == cards(given)


def test_a_hand_with_nothing_above_a_ten_is_swapped_whole():
    match = exchanging("president low_hand_swaps=true", "3D AD 2D | 6D 7D | 4D TS")
    assert (hand(match, 0), hand(match, 2)) == ("4D TS", "3D AD 2D")
    assert (match.view(1).phase, match.events[-1]) == ("play", events.Effect(2, "hands-swapped"))
    assert exchanging("president low_hand_swaps=true", "3D AD | 6D 7D | 4D JD").view(0).owed == 2


def test_points_may_be_lost():
    match = position("president points=1,0,-1000", "3D | 4D | 5D", "3D, 4D")
    assert (match.points, match.standings) == ((1, 0, -1000), (0, 1, 2))


@pytest.mark.parametrize(
    ("setting", "code"),
    [
        ("president points=-1001", "bad-value"),
        ("president top_cards=3", "bad-value"),
        ("arschloch top_cards=3S", "not-in-deck"),
        ("culo low_hand_swaps=true", "not-in-deck"),
        ("president tribute_exempt=X", "not-in-deck"),
        ("asshole top_cards=2S", "rank-has-two-roles"),
        ("zheng-shangyou tribute_exempt=2", "needs-value"),
        (f"big-two {effects('9 revolution')}", "no-reversed-order"),
    ],
)
def test_what_cannot_be_played_is_refused(setting, code):
    with pytest.raises(RulesError) as caught:
        rules_from(setting)
    assert caught.value.code == code


@pytest.mark.parametrize("name", ["lowest", "casual", "strong"])
def test_bots_know_what_a_top_card_is_worth(name):
    rules = "president top_cards=3S exchange=1"
    giving = exchanging(rules, "3S 5D 9D 9C KD | 6D 7D | 4D 8D AS")
    assert make_bot(name).choose(giving.view(0)) != Move.give("3S")
    picking = exchanging(f"{rules} exchange_take=pick", "5D 9D KD | 6D 7D | 3S 4D 8D")
    assert make_bot(name).choose(picking.view(0)) == Move.take("3S")


@pytest.mark.parametrize("name", ["casual", "strong"])
def test_bots_lock_and_shed_when_it_suits_them(name):
    def choice(rules, held, moves):
        match = position(f"president {rules}", f"5D 3D 3C 3H | 6D {held} | 9D 9C 4C 4H", moves)
        return make_bot(name).choose(match.view(1))

    locks = "rank_lock=true rank_lock_optional=true"
    assert choice(locks, "8D 4D", "5D, 6D") == Move("lock")
    assert choice(locks, "KD 4D", "5D, 6D") == PASS
    sheds = effects("6 discard optional=true")
    assert choice(sheds, "4D AD AS", "5D, 6D") == Move.discard("4D")
