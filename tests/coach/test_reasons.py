"""Every reason is true of its position, under any rules, and reads in every language."""

from collections import Counter
from itertools import chain
from random import Random

import pytest
from coach.claims import FAULTS, MERITS, Trial
from coach.games import RELATIVES

from president import PASS, Match, Move, load_rules
from president.coach import advantages
from president.coach.lookahead import Lookahead
from president.coach.reasons import contrasts, reason_against, reason_for
from president.rules.random_mixes import draw_rules
from president.text import LANGUAGES, Words, catalogue

ROUNDS = 45


def presidents(number, rng):
    busy = [load_rules(variants=[name]) for name in ("party-daifugo", "ta-gueule")]
    busy += [busy[0].changed(exchange_take="ask", rank_lock=True)]
    return draw_rules(rng) if number % 3 else (busy[number // 3 % 3], 5)


def relatives(number, rng):
    return draw_rules(rng, relatives=True) if number % 2 else RELATIVES[number // 2 % 7]


def positions(tables, rounds, seed):
    """Decisions from rounds under random rules, each with two of its moves."""
    rng = Random(seed)
    for number in range(rounds):
        rules, players = tables(number, rng)
        match = Match(rules, players, seed=rng.getrandbits(32), ranks=range(players))
        match.deal()
        while (player := match.actor) is not None:
            view = match.view(player)
            move, other = rng.sample(view.moves, 2) if view.moves[1:] else view.moves * 2
            is_rare = view.decision not in ("lead", "answer") or len(view.hand) < 3
            if rng.random() < (0.03 if move == other else 0.5 if is_rare else 0.2):
                yield match, player, move, other
            match.move(player, move)


def false_claims(tables, rounds, seed, tried):
    for match, player, move, other in positions(tables, rounds, seed):
        view = match.view(player)
        good, bad = Trial(match, player, move), Trial(match, player, other)
        seen = Lookahead(view, move)
        said = [
            reason_for(view, move),
            *chain(advantages.decisive(seen, False), advantages.ordinary(seen)),
        ]
        said += contrasts(view, other, move, False) if len(view.moves) > 1 else ()
        for reason in {repr(reason): reason for reason in said}.values():
            _, family, name = reason.key.split(".")
            tried[family, name] += 1
            for lang in LANGUAGES:
                assert "{" not in reason.say(Words(lang), formal=player == 0)
            if family == "why":
                is_true = name.startswith("trials") or MERITS[name](good, reason.params)
            else:
                is_true = FAULTS[name](bad, good, reason.params)
            if not is_true:
                changes = match.rules.differences(load_rules(match.rules.base))
                yield reason.say(Words()), view, move, other, match.rules.base, changes


def test_whatever_is_said_of_any_move_under_any_rules_is_true():
    tried = Counter()
    assert list(false_claims(presidents, ROUNDS, 1, tried)) == []
    assert len(tried) >= 45


def test_whatever_is_said_in_the_relatives_and_their_mixes_is_true():
    tried = Counter()
    assert list(false_claims(relatives, 14, 1, tried)) == []
    assert {"partner-wins", "fights-for-points", "cuts-losses"} <= {name for _, name in tried}


def test_every_reason_in_the_catalogue_has_a_test_of_its_truth():
    keys = [key.split(".") for key in catalogue("en") if key.startswith("coach.")]
    # Whether the search proves wins rightly is tested against an exhaustive one.
    assert {key[2] for key in keys if key[1] == "why"} == {
        *MERITS,
        "trials",
        "trials-in-points",
        "forced-win",
    }
    assert {key[2] for key in keys if key[1] == "fault"} == set(FAULTS)


OTHERS = ["3C 6C 7C 8C TC JC QC AD", "3H 6H 7H 8H TH JH QH 2D"]


def after_a_lead(hand, lead, rules="trou-du-cul", **options):
    """Player 1's view. With no `lead`, they lead themselves."""
    hands = [f"{lead} {OTHERS[0]}", hand, OTHERS[1]]
    match = Match.from_hands(load_rules(rules, **options), hands, leader=0 if lead else 1)
    if lead:
        match.move(0, Move.play(lead))
    return match.view(1)


@pytest.mark.parametrize(
    ("hand", "lead", "rules", "move", "sentence"),
    [
        ("4S 9D KD KS", "", "trou-du-cul", "4S", "It uses your lead to get rid of your 4"),
        ("4S 9D AH AS", "5D 5C", "trou-du-cul", "", "It keeps your pair of aces to win back"),
        ("4S 9D 9S KD KS", "5D", "trou-du-cul", "", "Any answer would break up"),
        (
            "4S 6D 6S 9D KD",
            "5D",
            "trou-du-cul",
            "9D",
            "A lower play would break up your pair of 6s",
        ),
        ("4S 9D AH AS", "5D", "trou-du-cul", "9D", "keeps your pair of aces to win back the lead"),
        ("4S KD KS", "5D 5C", "trou-du-cul", "KD KS", "and then you go out with your 4"),
        ("2S", "5D", "president", "", "Going out with your 2 now would send you to the bottom"),
        ("4S 9D 2S", "5D", "president", "2S", "It gets rid of your 2 in time"),
        ("4S 9S 8D", "5D", "tycoon", "8D", "It ends the trick at once"),
        ("4S 5S 9D 9C 9H 9S", "", "daifugo", "9D 9C 9H 9S", "makes 2 of yours stronger"),
        ("4S", "5D", "president", "", "None of your cards can go on this"),
    ],
)
def test_the_sentence_is_the_one_that_a_player_would_give(hand, lead, rules, move, sentence):
    view = after_a_lead(hand, lead, load_rules(variants=[rules]) if rules == "tycoon" else rules)
    assert sentence in reason_for(view, Move.play(move) if move else PASS).say(Words())


def test_a_play_is_called_unbeatable_only_if_no_unseen_card_could_answer():
    hands = ["3D 4D KD KS", "5D AD 6C", "5C AC 6H"]
    view = Match.from_hands(load_rules("trou-du-cul"), hands).view(0)
    # The aces are in different hands, but the player cannot know it.
    assert reason_for(view, Move.play("KD KS")).key != "coach.why.unbeatable"


def test_a_review_says_what_sets_the_better_move_apart():
    view = after_a_lead("4S 6D 6S 9D KD", "5D")
    said = reason_against(view, Move.play("6D"), Move.play("9D"), is_forced_win=False)
    assert said.say(Words()) == "Your move broke up your pair of 6s."
    said = reason_against(view, PASS, Move.play("9D"), is_forced_win=False)
    assert said.say(Words()) == "It gets rid of your lone 9, and breaks up nothing."


def test_a_reason_reads_naturally_in_each_language_and_form_of_address():
    reason = reason_for(after_a_lead("4S 9D AH AS", "5D 5C"), PASS)
    assert reason.say(Words("fr")) == "Tu gardes ainsi la paire d’as pour reprendre la main."
    assert reason.say(Words("fr"), formal=True).startswith("Vous gardez ainsi la paire d’as")
    assert reason.say(Words("it")) == "Così tieni la coppia di assi per riprendere il gioco."
