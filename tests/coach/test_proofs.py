"""Where exhaustive search proves the best move, the hint finds it and a review flags others."""

from itertools import combinations
from random import Random

import pytest
from support.positions import after

from president import Match, Move, Round, load_rules, make_bot
from president.cards import cards
from president.coach import hint, review
from president.coach.grading import first_look, second_look
from president.coach.moments import Moment


def goes_out_next(position, seat, taken):
    """Whether `seat` can take the place after those `taken`, even if all the others gang up."""
    if len(position.order) > taken:
        return position.order[taken] == seat
    lines = (goes_out_next(after(position, action), seat, taken) for action in position.actions())
    return any(lines) if position.actor == seat else all(lines)


def wins(position, move):
    action = position.readings(move.cards)[0] if move.cards else position.actions()[-1]
    return goes_out_next(after(position, action), position.actor, len(position.order))


def duels(rules, wanted):
    """Real matches, at a moment when two are left and the choice of move decides between them."""
    for seed in range(1000):
        match, bot = Match(rules, 4, seed=seed), make_bot("random", seed)
        match.deal()
        while (player := match.actor) is not None:
            view = match.view(player)
            is_open = len(view.unseen) == max(view.counts[p] for p in range(4) if p != player)
            if is_open and sum(view.counts) <= 7 and view.decision in ("lead", "answer"):
                verdicts = {move: wins(view.imagine(0), move) for move in view.moves}
                if len(set(verdicts.values())) == 2:
                    yield match, player, verdicts
                    wanted -= 1
                    break
            match.move(player, bot.choose(view))
        if not wanted:
            return
    pytest.fail("too few positions were found")


@pytest.mark.parametrize("name", ["president", "trou-du-cul", "buco", "daifugo"])
def test_in_a_duel_the_hint_wins_and_the_review_flags_a_move_that_loses(name):
    for match, player, verdicts in duels(load_rules(name), 5):
        view = match.view(player)
        assert wins(view.imagine(0), hint(view, effort=0.02).move)
        at = len(match.facts)
        match.move(player, Random(at).choice([move for move in verdicts if not verdicts[move]]))
        found = review(match.facts, player, effort=0.02)
        last = next(decision for decision in found.decisions if decision.at == at)
        assert last.grade == "blunder", (view, last)
        assert last.loss >= 1
        assert wins(view.imagine(0), last.best)


def every_deal(rules, hand, unseen):
    for first in combinations(cards(unseen), len(cards(unseen)) // 2):
        second = [card for card in cards(unseen) if card not in first]
        yield Round(rules, [hand, first, second])


@pytest.mark.parametrize(
    ("name", "hand", "unseen", "worse"),
    [
        ("trou-du-cul", "4D X1", "5C AC", "4D"),
        ("president", "4D 2S", "5C 6C 7C 8C", "4D"),
        ("trou-du-cul", "3D 9D 9S", "TC JC QC KC", "3D"),
        ("daifugo", "4D 8S", "9C TH KC AH", "4D"),
    ],
)
def test_with_hidden_cards_the_hint_wins_in_every_deal(name, hand, unseen, worse):
    rules, worse = load_rules(name), Move.play(worse)
    deals = list(every_deal(rules, hand, unseen))
    view = Match.from_hands(rules, deals[0].hands).view(0)
    advice = hint(view, effort=0.02)
    assert all(wins(deal, advice.move) for deal in deals)
    assert not any(wins(deal, worse) for deal in deals)
    graded = second_look(view, *first_look(Moment(0, view, worse), 1, 0, 0.05, None), 0, 0.1, None)
    assert graded.is_fault
    assert graded.best == advice.move
    assert graded.reason.key in ("coach.why.lead-then-out", "coach.fault.stranded")


def test_a_second_way_to_a_proved_win_is_no_fault():
    view = Match.from_hands(load_rules("trou-du-cul"), ["3D AS 2S", "5C 6C", "7C 8C"]).view(0)
    for lead in ("AS", "2S"):
        assert first_look(Moment(0, view, Move.play(lead)), 1, 0, 0.02, None)[0].grade == "best"
