"""Finished rounds, as they come back: records of their own, replays, and scores counted afresh."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from president.cards import names
from president.match import Match
from president.match.checkpoint import Checkpoint
from president.match.events import Excerpt, Fact, Joined, Left, Result, Started
from president.match.serial import event_to_json
from president.records import from_line, to_line
from president.rules import Rules
from president.table import parts
from president.table.history import Summary
from president.table.hosted_match import HostedMatch
from president.table.scores import Ledger, RoundResult, Score, Standings, by_hand, named, ranked
from president.table.steps import StoredMatch

StoredRound = tuple[Checkpoint, str]
"""The match before a round, and the round's lines."""


def rules_of(opening: str) -> Rules:
    started = from_line(opening)
    assert isinstance(started, Started)
    return started.rules


def standalone(rules: Rules, board: Checkpoint, text: str) -> list[str]:
    """A stored round as the lines of a record of its own, in which everyone keeps their number."""
    match, lines = Match.resume(rules, board), _lines(text)
    deal = next(at for at, line in enumerate(lines) if json.loads(line)["type"] == "round")
    for line in lines[:deal]:
        match.apply(from_line(line))
    first = min(len(match.players), rules.player_counts[-1])
    seating: list[Fact] = [Started(rules, match.players[:first], match.bots[:first])]
    seating += [Left(player) for player in range(first) if player not in match.seating]
    for player in range(first, len(match.players)):
        seating.append(Joined(player, match.players[player], match.bots[player]))
        # Someone who has left comes and goes at once, for which there must be a free seat.
        seating += [] if player in match.seating else [Left(player)]
    if board.rounds and (rules.direction == "alternate" or rules.round_ends == "first-out"):
        seating.append(Excerpt(board.rounds, match.points))
    return [*map(to_line, seating), *lines[deal:]]


def replay(lines: Sequence[str], round: int) -> dict[str, Any]:
    hosted = HostedMatch.begin("", 0, from_line(lines[0]), {})
    match, frames = hosted.match, []
    for at, line in enumerate(lines[1:]):
        events = [*map(event_to_json, hosted.read(line))]
        spectator = match.view(None)
        if spectator.events:
            events[0] |= hosted.remark(at)
            hands = [
                names(match.view(player).hand) if player in match.seating else []
                for player in range(len(match.players))
            ]
            facts = parts.game_facts(spectator, round) | {"window": None, "timer": None}
            frames.append(
                {"events": events, "hands": hands, "game": parts.game_part(spectator, facts)}
            )
    people = {"players": match.players, "bots": match.bots}
    rules = {"rules": match.rules.to_dict(), "deck": parts.deck_part(match.rules)}
    return {**rules, **people, "round": round, "frames": frames}


def recount(
    rules: Rules, rounds: Iterable[StoredRound], players: Sequence[str], bots: Sequence[str | None]
) -> tuple[tuple[Score, ...], list[RoundResult]]:
    """The scores and results of rounds stored in format 1, which counted only by hand.

    `players` and `bots` are those who hold the hands now.
    """
    scores: tuple[Score, ...] = ()
    results = []
    for board, text in rounds:
        scores, lines = scores or by_hand(board, {}), _lines(text)
        if any(f'"type": "{kind}"' in text for kind in ("join", "leave", "replace")):
            hosted = HostedMatch(StoredMatch("", 0, {}, board, tuple(lines), (), scores), rules)
            ledger, result = hosted.ledger, hosted.results[-1]
        else:
            ledger, last = Ledger(scores), from_line(lines[-1])
            assert isinstance(last, Result)
            result = ledger.credit(board.rounds + 1, last)
        scores = named(ledger.scores, {})  # As a table does, so that the ids are the same.
        results.append(result)
    ledger = Ledger(scores)
    for score in scores:
        if (player := score.player) is not None:
            ledger.seat(player, players[player], bots[player], None)
    return named(ledger.scores, {}), results


def recounted(
    summary: Summary, rules: Rules, rounds: Sequence[StoredRound]
) -> tuple[Summary, list[RoundResult]]:
    """A summary of format 1, with each result given back to whoever earned it."""
    scores, results = recount(rules, rounds, summary.players, summary.bots)
    ledger = Ledger(scores)
    for player, (name, bot) in enumerate(zip(summary.players, summary.bots, strict=True)):
        if player not in summary.standings:
            ledger.unseat(player)
        elif ledger.holder(player) is None:
            ledger.seat(player, name, bot, None)
    best = ranked(named(ledger.scores, {}), rules, results[-1] if results else None)
    _, _, points, order = Standings.of(best, summary.players, summary.points)
    return replace(summary, scores=best, points=points, standings=order), results


def counted_by_hand(summary: Summary) -> Summary:
    """For a summary of format 1 whose rounds cannot be read."""
    players, bots, points = summary.players, summary.bots, summary.points
    board = Checkpoint(players, bots, summary.standings, None, points, summary.rounds_played, ())
    scores = by_hand(board, {})
    return replace(summary, scores=[scores[player] for player in summary.standings])


def score_of(summary: Summary, key: str, player: int, *, is_seated: bool) -> int | None:
    """Which of a match's scores is that of the person who last held this hand."""
    people = [score for score in summary.scores or () if not score.bot]
    keyless = [score for score in people if not score.key and score.last_player == player]
    theirs = [score for score in people if score.key == key]
    theirs += [score for score in keyless if (score.player == player) == is_seated]
    return theirs[0].id if theirs else None


def _lines(text: str) -> list[str]:
    return [line for line in text.split("\n") if line]
