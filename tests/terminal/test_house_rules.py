"""The decisions and events that a table's own rules bring to the keyboard."""

from random import Random

import pytest
from terminal.typist import position, screen, told

from president import PASS, Match, Move
from president.rules.random_mixes import draw_rules
from president.terminal import scores
from president.terminal.narration import Narrator
from president.terminal.preferences import Preferences
from president.terminal.prompts import Prompt
from president.text import LANGUAGES

HANDS = ["6D 6C 9D KD", "7D 8D", "4D 5D"]


def with_row(*plays, **row):
    return position("president", HANDS, *plays, effects=[{"on": ["6"], **row}])


def test_optional_cards_may_be_fewer_or_none(decide):
    match = with_row("6D 6C", do="hand-on", optional=True)
    move, shown = decide(match, "9")
    assert "Fewer will do, or “pass” for none." in shown
    assert move == Move.give("9D")
    match.move(0, decide(match, "pass")[0])
    assert told(match, 0).endswith("You keep every card.")


def test_cards_that_are_owed_cannot_be_passed(decide):
    assert "must be chosen first" in decide(with_row("6D", do="discard"), "pass", "9")[1]


@pytest.mark.parametrize(
    ("do", "move", "said"),
    [
        ("hand-back", Move.give("9D"), "For that play, you give 9♦ to"),
        ("discard", Move.discard("9D"), "For that play, you discard 9♦."),
        ("all-discard", Move.discard("9D"), "Everyone discards a card. For that play, you discard"),
        ("name-rank", Move.name("7"), "For that play, you name 7s"),
        ("reverse-trick", None, "The order turns over"),
    ],
)
def test_a_row_is_not_blamed_on_the_usual_card(do, move, said):
    match = with_row("6D", do=do)
    if move:
        match.move(0, move)
    assert f"You play 6♦. {said}" in told(match, 0)


def test_what_a_row_says_stays_text(capsys):
    text = "[red]{who}[/] :beer: <b> %s"
    view, output = with_row("6D", do="say", text=text).view(0), screen()
    output.show(*Narrator(view, output.words).tell(view.events[-1]))
    assert capsys.readouterr().out == f"For you: {text}\n"


def test_the_lock_is_a_question(decide):
    match = position("president", HANDS, "6D", "7D", rank_lock=True, rank_lock_optional=True)
    assert decide(match, "yes")[0] == Move("lock")
    assert decide(match, "no")[0] == PASS
    match.move(1, PASS)
    assert told(match, 1).endswith("You leave the ranks free.")


def test_picking_from_a_hand_that_is_shown(decide):
    match = position("president", HANDS, ranks=[0, 1, 2], exchange_take="pick", exchange=[1])
    move, shown = decide(match, "k", "4")
    assert "│4 ││5 │" in shown
    assert "can be taken: 4♦ and 5♦." in shown
    match.move(0, move)
    assert "You take 4♦ from" in told(match, 0)
    assert "sees your hand, and takes 4♦." in told(match, 2)
    assert "4♦" not in told(match, 1)


@pytest.mark.parametrize("seed", range(6))
def test_any_move_of_a_random_mix_can_be_typed_and_every_event_is_told(monkeypatch, capsys, seed):
    rng = Random(seed)
    rules, players = draw_rules(rng, relatives=seed % 2 == 0)
    match, output = Match(rules, players, seed=seed), screen(LANGUAGES[seed % 3])
    monkeypatch.setattr(output, "confirm", lambda question: True)
    monkeypatch.setattr(output, "pick", rng.randrange)
    while not match.is_over and match.rounds_played < 2:
        match.deal()
        while match.in_round:
            view = match.view(match.actor)
            move = rng.choice(view.moves)
            if view.decision not in ("lead", "answer") or rng.random() < 0.1:
                move = typed_at_the_prompt(monkeypatch, output, view, move)
            match.move(view.player, move)
        view = match.view(0)
        narrator = Narrator(view, output.words)
        output.show(*(part for event in view.events for part in narrator.tell(event)))
        output.show(scores.result(view, output.words))
    assert not {"{", "\0", "\x1b"} & set(capsys.readouterr().out)


def typed_at_the_prompt(monkeypatch, output, view, move):
    words = output.words.under(view.rules)
    line = "yes" if move.kind == "lock" else words.cards(move.cards or move.rank or ()) or "pass"
    monkeypatch.setattr(output, "read", iter(["?", line]).__next__)
    prompt = Prompt(output, view, (), Preferences())
    prompt.show_board()
    made = prompt.answer()
    assert (made.kind, made.rank) == (move.kind, move.rank)
    assert words.cards(made.cards) == words.cards(move.cards)
    return made
