"""Plays out of turn, on hands that are set up, with the clock passed in."""

import pytest
from table import table_kit

from president.match import PASS, Move

RULES = {"four_clears": True, "complete_out_of_turn": True, "equal": "yes", "first_lead": "left"}


class Table(table_kit.Table):
    """Player 0 leads. Everyone is a person, but for the `bots`."""

    def __init__(self, hands, bots=(), decks=1):
        super().__init__("P0", start=False, rules={**RULES, "hand_size": 4, "decks": decks})
        for player in range(1, 4):
            if player in bots:
                self.host.do("add_bot", bot="casual")
            else:
                self.connect(f"P{player}").do("join", name=f"P{player}")
        self.connect("spectator")
        self.host.do("start")
        self.deal(*hands)
        self.match, self.by_name = self.state.hosted.match, {p.name: p for p in self.people}
        for person in self.people:
            person.heard.clear()

    def at(self, player):
        return self.by_name[f"P{player}"].mine["at"]

    def send(self, player, move, now=0, at=None):
        self.now, move = now, Move.play(move) if isinstance(move, str) else move
        self.by_name[f"P{player}"].do("move", at=at or self.at(player), move=move.to_json())

    def timer(self):
        (timer,) = self.timers.values()
        return timer

    def close(self, by_bots=None):
        self.fire("window", by_bots or {})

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
        wait = table.timer().delay
        table.send(1, "9D", now=0.1)
        assert table.plays() == [0]
        table.close()
        assert table.plays() == [0, 1]
        seen.append((wait, [table.by_name[who].heard for who in ("P0", "P1", "spectator")]))
    assert seen[0] == seen[1]
    assert seen[0][0] == 2.5


def test_a_person_who_claims_in_time_beats_a_quicker_player_in_turn():
    table = Table(CLAIMABLE)
    table.send(0, "6D")
    told = len(table.by_name["P3"].heard)
    table.send(1, "9D", now=0.1)
    assert len(table.by_name["P3"].heard) == told
    table.send(3, "6C 6H 6S", now=2.4)
    assert (table.plays(), table.match.turn, table.state.clock.held) == ([0, 3], 3, ())


def test_a_bot_in_turn_waits_for_the_window():
    table = Table(CLAIMABLE, bots=(1,))
    table.send(0, "6D")
    assert (table.timer().delay, table.timer().thinkers) == (2.5, {})
    table.close()
    assert table.timer().thinkers == {1: "casual"}


def test_a_bot_claims_only_as_the_window_closes():
    table = Table(CLAIMABLE, bots=(3,))
    table.send(0, "6D")
    table.send(1, "9D")
    assert (table.timer().delay, table.timer().thinkers) == (2.5, {3: "casual"})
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
