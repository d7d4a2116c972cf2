"""A few moves set up on the engine, and what comes of the last one."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from president.cards import Cards, cards
from president.errors import PresidentError
from president.match import PASS, Match, Move, View
from president.rules import Rules

PLAYERS = 4
_SPARE_CARDS = 6

Aftermath = dict[str, int]
"""What a play leads to, each as a word, with the number of cards or players that it takes."""


@dataclass(frozen=True)
class Situation:
    steps: tuple[tuple[int, str], ...]
    """Each a player, counted in turn from the leader, and their cards or "" for a pass."""
    goes_out: bool = False
    """Whether the last step empties its player's hand."""

    @classmethod
    def of(cls, *plays: str, goes_out: bool = False) -> "Situation":
        """Plays by one player after another."""
        return cls(tuple((turn % PLAYERS, play) for turn, play in enumerate(plays)), goes_out)


def outcome(rules: Rules, situation: Situation) -> str | None:
    """In one word, what the last step does first. `None` if these rules never get that far.

    >>> from president import load_rules
    >>> [outcome(load_rules(name), Situation.of("7C", "7H")) for name in ("president", "culo")]
    ['skips', 'refused']
    """
    return next(iter(aftermath(rules, situation) or ()), None)


def aftermath(rules: Rules, situation: Situation) -> Aftermath | None:
    *before, (turn, last) = situation.steps
    for way_round in (1, -1):
        seat = way_round * turn % PLAYERS
        try:
            match = Match.from_hands(rules, _hands(rules, situation, way_round))
            for each, play in before:
                match.move(way_round * each % PLAYERS, _move(play))
                _make_choices(match)
        except PresidentError:
            continue
        earlier = match.view(seat)
        if len(before) == turn and match.turn != seat:
            continue
        if earlier.objection(move := _move(last)):
            return {"refused": 1}
        if earlier.offends(move):
            return {"offends": 1}
        said = sum(hasattr(event, "text") for event in match.move(seat, move))
        choices = _make_choices(match, (seat + way_round) % PLAYERS)
        found = choices | _changes(earlier, match.view(seat)) | {"says": said}
        return {what: int(count) for what, count in found.items() if count} or {"plain": 1}
    return None


def _move(play: str) -> Move:
    return Move.play(play) if play else PASS


def _hands(rules: Rules, situation: Situation, way_round: int) -> list[Cards]:
    hands: list[Cards] = [()] * PLAYERS
    for turn, play in situation.steps:
        hands[way_round * turn % PLAYERS] += cards(play) if play else ()
    spare = [*(Counter(rules.at_table(PLAYERS).deck) - Counter(sum(hands, ()))).elements()]
    emptied = way_round * situation.steps[-1][0] % PLAYERS if situation.goes_out else None
    return [
        hand if seat == emptied else (*hand, *spare[seat::PLAYERS][:_SPARE_CARDS])
        for seat, hand in enumerate(hands)
    ]


def _make_choices(match: Match, next_seat: int | None = None) -> Aftermath:
    """Hands on, discards or names whatever a play calls for, from the spare cards."""
    made: Aftermath = defaultdict(int)
    player = match.turn
    while (turn := match.turn) is not None and (view := match.view(turn)).owed:
        what = str(view.waiting_for)
        if what == "give" and view.partner != next_seat:
            what = "give-back"
        if what == "discard" and turn != player:
            # The player's own last card was the first of these.
            made["discard"] -= "all-discard" not in made
            what = "all-discard"
        match.move(turn, move := view.moves[0])
        made[what] += len(move.cards) or 1
    return made


def _changes(before: View, after: View) -> Aftermath:
    return {
        "revolution": after.revolution != before.revolution,
        "clears": after.table is None,
        "reverses": after.jack_back != before.jack_back,
        "turns": after.is_clockwise != before.is_clockwise,
        "skips": max(len(after.skipped) - len(before.skipped), 0),
        "demands": after.must_match,
        "locks": bool(after.locked_suits) or after.is_rank_locked,
    }
