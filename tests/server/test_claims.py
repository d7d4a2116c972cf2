"""Plays out of turn, on hands that are set up, with the clock passed in."""

import pytest

from president.cards import cards
from president.match import PASS, Match, Move
from president.match.events import Dealt
from president.rules import load_rules
from president.server.inputs import words_for
from president.server.tables import seating, turns
from president.server.tables.audience import Audience, Viewer
from president.server.tables.duties import duties
from president.server.tables.game import Game
from president.server.tables.state import TableState


class Table:
    """Player 0 leads. Everyone is a person, but for the `bots`."""

    def __init__(self, hands, bots=(), decks=1):
        rules = load_rules(
            four_clears=True,
            complete_out_of_turn=True,
            equal="yes",
            first_lead="left",
            hand_size=4,
            decks=decks,
        )
        self.state = state = TableState("BBBBBB", rules)
        for player in range(4):
            if player in bots:
                seating.add_bot(state, "casual")
            else:
                seating.join(state, f"person {player}", f"P{player}", watch=False)
        seating.mark_presence(state, 1, state.room.people, (), 0)
        seating.begin_match(state, 0)
        opening = state.game.opening()
        dealt = Dealt((0, 1, 2, 3), None, 3, tuple(map(cards, hands)))
        assert Match.replay([opening, dealt]).turn == 0
        state.switch(Game.begin("match", 0, [opening, dealt]), is_fresh_deal=True)
        self.match, self.audience = state.game.match, Audience()
        self.heard = {person: [] for person in (*state.room.people, "spectator")}
        self.viewers = [Viewer(p, words_for("en"), h.append, None) for p, h in self.heard.items()]
        self.audience.tell(state, self.viewers, 0)

    def at(self, player):
        return turns.position(self.state, self.match.view(player))

    def send(self, player, move, now=0, at=None):
        move = Move.play(move) if isinstance(move, str) else move
        turns.submit(self.state, self.state.room.holders[player], at or self.at(player), move, now)
        self.audience.tell(self.state, self.viewers, now)

    def duty(self, now=0):
        (duty,) = duties(self.state, 20, now)
        return duty

    def close(self, by_bots=None):
        self.duty().act(self.state, by_bots or {}, 2.5)
        self.audience.tell(self.state, self.viewers, 2.5)

    def plays(self):
        return [event.player for event in self.match.events if event.type == "play"]


CLAIMABLE = ["6D 3D 4D 5D", "9D 3C 4C 5C", "KD 3H 4H 5H", "6C 6H 6S AD"]
SCATTERED = ["6D 3D 4D 5D", "9D 3C 4C 5C", "6C 3H 4H 5H", "KD 6H 6S AD"]


@pytest.mark.parametrize("bots", [(), (2, 3)])
def test_the_wait_is_the_same_whether_or_not_anyone_could_claim(bots):
    seen = []
    for hands in (CLAIMABLE, SCATTERED):
        table = Table(hands, bots)
        table.send(0, "6D")
        wait = table.duty().delay
        table.send(1, "9D", now=0.1)
        assert table.plays() == [0]
        table.close()
        assert table.plays() == [0, 1]
        seen.append((wait, [table.heard[who] for who in ("person 0", "person 1", "spectator")]))
    assert seen[0] == seen[1]
    assert seen[0][0] == 2.5


def test_a_person_who_claims_in_time_beats_a_quicker_player_in_turn():
    table = Table(CLAIMABLE)
    table.send(0, "6D")
    told = len(table.heard["person 3"])
    table.send(1, "9D", now=0.1)
    assert len(table.heard["person 3"]) == told
    table.send(3, "6C 6H 6S", now=2.4)
    assert (table.plays(), table.match.turn, table.state.clock.held) == ([0, 3], 3, ())


def test_a_bot_in_turn_waits_for_the_window():
    table = Table(CLAIMABLE, bots=(1,))
    table.send(0, "6D")
    assert (table.duty().delay, table.duty().thinkers) == (2.5, {})
    table.close()
    assert table.duty(2.5).thinkers == {1: "casual"}


def test_a_bot_claims_only_as_the_window_closes():
    table = Table(CLAIMABLE, bots=(3,))
    table.send(0, "6D")
    table.send(1, "9D")
    assert (table.duty().delay, table.duty().thinkers) == (2.5, {3: "casual"})
    table.close({3: Move.play("6C 6H 6S")})
    assert table.plays() == [0, 3]


def test_a_claim_still_counts_after_a_pass_that_its_player_had_not_seen():
    table = Table(CLAIMABLE)
    table.send(0, "6D")
    at = table.at(3)
    table.close()
    table.send(1, PASS, now=3)
    table.send(3, "6C 6H 6S", now=3, at=at)
    assert table.plays() == [0, 3]


@pytest.mark.parametrize(
    ("hands", "moves", "winner"),
    [
        (["9D 3C 4C 5C", "6C 6H 6S KD"], {3: "6C 6H 6S", 2: "6C 6H 6S", 1: "9D"}, 2),
        (["6C 6H 6S KD", "9D 3C 4C 5C"], {3: "6C 6H 6S", 1: "6C 6H 6S"}, 1),
        (["6C 6H 6S KD", "9D 3C 4C 5C"], {3: "6C 6H 6S", 1: "KD"}, 3),
    ],
)
def test_with_two_decks_the_nearest_claim_wins_however_late(hands, moves, winner):
    table = Table([CLAIMABLE[0], *hands, CLAIMABLE[3]], decks=2)
    table.send(0, "6D")
    for player, move in moves.items():
        table.send(player, move)
    table.close()
    assert table.plays() == [0, winner]
