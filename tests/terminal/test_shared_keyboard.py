import re

import pytest
from terminal.typist import screen, typing

from president import Bot, Match, Move, load_rules
from president.match.events import Played
from president.terminal.preferences import Preferences
from president.terminal.rounds import RoundAtKeyboard
from president.terminal.screen import Quit

PRIVATE = re.compile(r"\x1b\[\?1049h.*?\x1b\[\?1049l", re.DOTALL)
CLAIMS = load_rules("asshole", complete_out_of_turn=True)


@pytest.fixture
def sit(monkeypatch, capsys):
    """Plays until the lines run out. Gives what the room saw, and each private screen."""
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")

    def run(match, *lines, bots=None):
        typing(monkeypatch, *lines)
        for player in bots or ():
            match.replace(player, "Bot", "lowest")
        with pytest.raises(Quit):
            RoundAtKeyboard(screen(), match, bots or {}, Preferences(), list, is_fresh=True).play()
        shown = re.sub(r"\x1b\[[\d;]*m", "", capsys.readouterr().out)
        return PRIVATE.sub("", shown), PRIVATE.findall(shown)

    return run


def after_a_six(*others, rules=CLAIMS):
    match = Match.from_hands(rules, ["6D 4D", *others])
    match.move(0, Move.play("6D"))
    return match


def claims(match):
    return [e.player for e in match.events if isinstance(e, Played) and e.out_of_turn]


def test_hands_and_gifts_are_shown_only_to_their_owners(sit):
    hands = ["3D 4D 5D", "6H 7H 8H", "9S KS AS"]
    match = Match.from_hands(load_rules(), hands, leader=None, ranks=[0, 1, 2])
    room, (president, last, _) = sit(match, "", "3 4", "", "9", "")
    assert re.findall(r"\w+[♦♣♥♠]", room) == ["9♠"]
    assert "Player 2 gives Player 0 2 cards." in room
    assert "Player 2 gives you K♠ A♠." in president
    assert "Player 0 gives you 3♦ 4♦." in last
    assert "♥" not in president + last


def test_the_room_sees_the_same_whoever_could_complete_a_four(sit):
    could = after_a_six("KD 9C", "6C 6H 6S 9D", "3C 3H 3S 5D")
    could_not = after_a_six("KD 9C", "6C 3H 6S 9D", "3C 6H 3S 5D")
    lines = ("1", "", "", "", "")  # Player 2 has a look and lets it go.
    room, screens = sit(could, *lines)
    other_room, other_screens = sit(could_not, *lines)
    assert "Can anyone complete the four 6s?" in room
    assert room == other_room
    assert "Jump in?" in screens[0]
    assert "You cannot complete the four." in other_screens[0]


def test_a_person_at_a_shared_keyboard_can_jump_in_even_after_a_typo(sit):
    match = after_a_six("KD 9C", "6C 6H 6S 9D", "3C 3H 3S 5D")
    room, _ = sit(match, "11", "1", "", "y", "")
    assert claims(match) == [2]
    assert "Player 2 jumps in with 6♣ 6♥ 6♠!" in room


def test_a_bot_neither_moves_nor_claims_before_a_nearer_person_has_answered(sit):
    class Eager(Bot):
        def choose(self, view):
            return view.moves[0]

    match = after_a_six("KD 9C", "6C 6H 6S 9D", "6C 6H 6S 5D", rules=CLAIMS.changed(decks=2))
    sit(match, "y", bots={0: Eager(), 1: Eager(), 3: Eager()})
    assert claims(match) == [2]
