"""Events in a sentence, with their causes and their articles."""

from president import Match, Move, load_rules
from president.cards import cards
from president.terminal.narration import Narrator
from president.text import Words


def told(lang, player, *moves):
    hands = ["7D 7C 7H 8S X1 X2 KS 4D", "3D 3C", "3H 4H"]
    match = Match.from_hands(load_rules("daifugo", seven_pass=True), hands)
    for move in moves:
        match.move(0, move)
    view = match.view(player)
    lines = map(Narrator(view, Words(lang)).line, view.events)
    return " ".join(line.plain for line in lines if line)


def test_a_gift_for_a_7_says_so_and_counts_its_jokers():
    both = (Move.play("7D 7C 7H"), Move("give", cards("KS X1 X2")))
    assert "ti dà K♠ e due jolly." in told("it", 1, *both)
    assert "For the 7s, " in told("en", 2, *both)
    one = (Move.play("7D"), Move("give", cards("X1")))
    assert "te donne un joker." in told("fr", 1, *one)


def test_the_8_is_named():
    assert "The 8 ends the trick. You lead." in told("en", 0, Move.play("8S"))
