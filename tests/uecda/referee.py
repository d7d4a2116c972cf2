"""A UECda server for one client, on loopback. A `Match` referees, and bots take the other seats.

It shares no code with the client's side of the wire.
"""

import socket
import struct
import threading
from contextlib import contextmanager, suppress

from president import load_rules
from president.bots import make_bot
from president.cards import RANKS, card
from president.match import PASS, Match, Move
from president.match.events import Dealt, Gave

RULES = load_rules("uecda")
SUITS = "SHDC"


def blank():
    return [[0] * 15 for _ in range(8)]


def packed(rows):
    return struct.pack(">120I", *(cell for row in rows for cell in row))


def unpacked(message):
    cells = struct.unpack(">120I", message)
    return [list(cells[at : at + 15]) for at in range(0, 120, 15)]


def number(value):
    return struct.pack(">I", value)


def cell_of(each):
    return SUITS.index(each.suit), RANKS.index(each.rank) + 1


def rows_of(cards, joker_cell=(4, 1)):
    rows = blank()
    for each in cards:
        row, column = joker_cell if each.is_joker else cell_of(each)
        rows[row][column] = 2 if each.is_joker else 1
    return rows


def rows_of_play(played):
    row, column = (2, 6) if played.cards[0].is_joker else cell_of(played.cards[0])
    if played.stands_for:
        row, column = cell_of(played.stands_for[0])
    elif played.shape.kind == "sequence":
        column = 0 if column == 1 else 14
    elif len(played.cards) == 5:
        row = 4
    return rows_of(played.cards, (row, column))


def move_in(rows, kind):
    cards, stands_for = [], None
    for row in range(5):
        for column, value in enumerate(rows[row]):
            is_real = row < 4 and 1 <= column <= 13
            named = [card(RANKS[column - 1] + SUITS[row])] if value and is_real else []
            if value == 2:
                stands_for, named = tuple(named), [card("X1")]
            cards += named
    return Move(kind, cards, stands_for if len(cards) > 1 else None) if cards else PASS


class Referee:
    """Seats the client as `player`. `views` are what the match itself would have shown it."""

    def __init__(self, games, *, player=2, seed=1, rules=RULES, ranks=None, others=None):
        self.match = Match(rules, 5, seed=seed, ranks=ranks)
        self.games, self.player = games, player
        self.others = others or make_bot("random", seed)
        self.views = []
        self.refused = 0
        self.name = None

    def accepts(self, move):
        return self.match.view(self.player).objection(move) is None

    def edited(self, message):
        return message

    def __call__(self, link):
        self.link, self.incoming = link, link.makefile("rb")
        with self.incoming:
            greeting = self._receive()
            assert greeting[0][0] == 20070
            self.name = bytes(greeting[1]).split(b"\0")[0].decode()
            self._send(number(self.player))
            for game in range(1, self.games + 1):
                self._exchange()
                self._top = blank()
                while self.match.in_round:
                    self._turn()
                    self._send(number(0 if self.match.in_round else 1 + (game == self.games)))

    def _exchange(self):
        match = self.match
        events = match.deal()
        self._dealt = dealt = next(event for event in events if isinstance(event, Dealt))
        tribute = [
            c for e in events if isinstance(e, Gave) and e.to == self.player for c in e.cards
        ]
        rows = rows_of([*dealt.hands[self.player], *tribute])
        self._send_table(rows, [1, len(tribute), 0, 6, 0, 0, 0, 0], dealt.counts)
        while (view := match.view(match.turn)).phase == "exchange":
            gift = self._move_of(view, "give")
            if view.player == self.player and not self.accepts(gift):
                self.refused += 1
                gift = Move.give(view.hand[-view.owed :])
            match.move(view.player, gift)

    def _turn(self):
        match, actor = self.match, self.match.turn
        view = match.view(self.player)
        is_locked = bool(view.locked_suits) and view.table.shape.rank != "X"
        status = [0, 0, actor == self.player, actor, not view.table, 0, view.revolution, is_locked]
        self._send_table(rows_of(view.hand), status, view.counts)
        move = self._move_of(match.view(actor), "play")
        if actor == self.player:
            if move != PASS and not self.accepts(move):
                self.refused += 1
                self._send(number(8))
                move = PASS
            else:
                self._send(number(8 if move == PASS and view.table else 9))
        events = match.move(actor, move)
        if move != PASS:
            self._top = rows_of_play(events[0])
        elif not view.table:
            self._top = blank()
        self._send_table(self._top, [0, 0, 0, actor, 0, 0, 0, 0], match.view(None).counts)

    def _move_of(self, view, kind):
        if view.player != self.player:
            return self.others.choose(view)
        self.views.append(view)
        return move_in(self._receive(), kind)

    def _send_table(self, rows, status, counts):
        ranks = self._dealt.ranks
        rank_of = [ranks.index(player) if ranks else 0 for player in range(5)]
        if not all(counts):
            rank_of = [0, 0, 4, 1, 1]  # The official server garbles these too.
        rows[5][:8] = status
        rows[6] = [*counts, *rank_of, *self._dealt.seating]
        self._send(packed(rows))

    def _send(self, message):
        self.link.sendall(self.edited(message))

    def _receive(self):
        if len(message := self.incoming.read(480)) < 480:
            raise ConnectionError
        return unpacked(message)


@contextmanager
def serving(converse):
    """Yields the port of a server that hands its one connection to `converse`."""
    failures = []

    def serve():
        try:
            with suppress(ConnectionError), listener.accept()[0] as link:
                link.settimeout(60)
                link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                converse(link)
        except Exception as error:
            failures.append(error)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.settimeout(60)
        thread = threading.Thread(target=serve, daemon=True)
        thread.start()
        yield listener.getsockname()[1]
        thread.join()
    assert not failures
