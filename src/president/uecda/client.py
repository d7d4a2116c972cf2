"""The conversation with the server, from the first deal to the end of the match."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

from president.bots import Bot
from president.match import Move
from president.rules import load_rules
from president.uecda import tables
from president.uecda.connection import Connection
from president.uecda.game import Game, OtherRules
from president.uecda.scores import Scores
from president.uecda.tables import Garbled

_NOT_PLAYED, _PLAYED = 8, 9
_NEXT_TURN, _NEXT_GAME, _MATCH_OVER = range(3)


@dataclass
class Conduct:
    """How our bot has behaved."""

    decisions: int = 0
    choices: int = 0
    """The decisions that had more than one legal move."""
    cpu_seconds: float = 0
    clock_seconds: float = 0
    refused_plays: int = 0
    refused_gifts: int = 0


class Client:
    def __init__(self, connection: Connection, bot: Bot, bot_name: str) -> None:
        self.player = connection.player
        self.bot_name = bot_name
        self.scores = Scores(load_rules("uecda"), self.player, bot_name)
        self.conduct = Conduct()
        self.is_match_over = False
        self._server, self._bot = connection, bot

    def play(self) -> Iterator[None]:
        """Play the match, pausing after each game."""
        while not self.is_match_over:
            self._play_game()
            yield

    def _play_game(self) -> None:
        server = self._server
        deal = server.table()
        if not deal.is_deal:
            raise Garbled("something else where a deal was due")
        game = Game(self.player, self.scores.board_for(deal), deal)
        gift = self._choose(game).cards if deal.owed else ()
        if gift:
            server.send(tables.gift(gift))
        table = server.table()
        self.conduct.refused_gifts += game.start_play(table) != gift
        while (sequel := self._play_turn(game, table)) == _NEXT_TURN:
            table = server.table()
        if not game.is_over:
            raise OtherRules("the end of a game")
        self.scores.add(game.order)
        self.is_match_over = sequel == _MATCH_OVER

    def _play_turn(self, game: Game, table: tables.Table) -> int:
        server = self._server
        game.check(table)
        if table.player == self.player:
            move = self._choose(game)
            server.send(tables.turn(move, table.is_reversed))
            verdict = server.number((_NOT_PLAYED, _PLAYED), "its verdict on a play")
            self.conduct.refused_plays += verdict == _NOT_PLAYED and move.kind == "play"
        game.follow(server.table())
        return server.number((_NEXT_TURN, _NEXT_GAME, _MATCH_OVER), "what comes next")

    def _choose(self, game: Game) -> Move:
        view, conduct = game.view(), self.conduct
        clock, cpu = time.perf_counter(), time.process_time()
        move = self._bot.choose(view)
        conduct.cpu_seconds += time.process_time() - cpu
        conduct.clock_seconds += time.perf_counter() - clock
        conduct.decisions += 1
        conduct.choices += game.has_choice()
        return game.spelled_out(move)
