"""Games refereed by the UECda tournament's own server replay turn for turn."""

import json
from pathlib import Path

import pytest

from president import PASS, Match, Move, events, load_rules
from president.cards import cards

GAMES = Path(__file__).parents[3] / "shared" / "uecda-games.jsonl"


def test_every_recorded_game_replays():
    if not GAMES.exists():
        pytest.skip("../shared/uecda-games.jsonl is absent")
    games = [json.loads(line) for line in GAMES.read_text(encoding="utf-8").splitlines()]
    assert len(games) == 200
    for number, game in enumerate(games, 1):
        try:
            replay(game)
        except Exception as error:
            error.add_note(f"in the game on line {number}")
            raise


def replay(game):
    seating, ranks = tuple(game["seating"]), game["ranks"] and tuple(game["ranks"])
    dealt = tuple(map(cards, game["dealt"]))
    served_first = next(
        player
        for at, player in enumerate(seating)
        if len(dealt[player]) > len(dealt[seating[at - 1]])
    )
    match = Match(load_rules("uecda"), 5)
    match.apply(events.Dealt(seating, ranks, served_first, dealt))
    for gift in game["gives"]:
        match.apply(events.Gave(gift["player"], gift["to"], cards(gift["cards"])))
    assert [set(match.view(p).hand) for p in range(5)] == [set(cards(h)) for h in game["hands"]]
    for turn in game["turns"]:
        assert match.actor == turn["player"]
        move = Move.play(turn["cards"], turn.get("as")) if turn["cards"] else PASS
        happened = match.move(turn["player"], move)
        assert any(isinstance(e, events.Cleared) for e in happened) == turn.get("cleared", False)
    assert list(match.results[0].order) == game["order"]
