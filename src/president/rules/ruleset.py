"""A complete, consistent set of rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any, Literal

from president.cards import JOKER, Card, Cards
from president.rules.conflicts import MAX_PLAYERS, MIN_PLAYERS, conflicts, seating_conflict
from president.rules.kinds import RulesError
from president.rules.notation import spelt
from president.rules.options import LOWEST_WINS, OPTIONS, Options, at_table, find_option
from president.rules.packaged import packaged
from president.rules.packs import CARD_POINTS, Pack, pack_of

Title = Literal["first", "second", "middle", "second-to-last", "last"]
MAX_NAME = 80


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(Options):
    """Every option, as an attribute. Get one from `load_rules`; it is always consistent."""

    base: str = field(default="president", compare=False)
    """The rule set that these rules started from. It changes nothing in play."""
    name: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        for key, option in OPTIONS.items():
            object.__setattr__(self, key, option.read(getattr(self, key)))
        if not isinstance(self.name, str) or len(self.name) > MAX_NAME:
            raise RulesError("bad-name", f"name takes text of at most {MAX_NAME} characters.")
        if found := conflicts(self):
            raise found[0]

    def __repr__(self) -> str:
        return f"<Rules {self.name or self.base!r}>"

    def changed(self, **options: object) -> "Rules":
        """A copy with other values: `rules.changed(joker="wild")`."""
        changes: dict[str, Any] = {find_option(key).key: raw for key, raw in options.items()}
        return replace(self, **changes)

    def options(self) -> dict[str, Any]:
        """Every option and its value, ready for JSON."""
        return {key: option.write(getattr(self, key)) for key, option in OPTIONS.items()}

    def to_dict(self) -> dict[str, Any]:
        """What `load_rules` reads back as these rules, whatever happens to their base."""
        named = {"name": self.name} if self.name else {}
        return {"base": self.base, **named, **written_options(self)}

    def to_toml(self) -> str:
        """A rules file that does not depend on its base."""
        return "".join(f"{key} = {spelt(value)}\n" for key, value in self.to_dict().items())

    def differences(self, other: "Rules") -> dict[str, Any]:
        """The options in which these rules differ from `other`, with their values here."""
        theirs = other.options()
        return {key: value for key, value in self.options().items() if value != theirs[key]}

    def at_table(self, players: int) -> "Rules":
        """The rules in force when that many are dealt in, with `at_table_of` applied.

        Their `exchange` is always a list of counts.
        """
        is_fixed = not self.at_table_of and self.exchange != "by-size"
        return self if is_fixed else _at_table(self, self.base, self.name, players)

    @cached_property
    def player_counts(self) -> tuple[int, ...]:
        """The numbers of players that can play by these rules."""
        counts = range(MIN_PLAYERS, MAX_PLAYERS + 1)
        return tuple(count for count in counts if seating_conflict(self, count) is None)

    def check_players(self, count: int) -> None:
        """Raise a `RulesError` that says why `count` players cannot play, if they cannot."""
        if conflict := seating_conflict(self, count):
            raise conflict

    @cached_property
    def ranks(self) -> str:
        """The ranks in the deck, from low to high, the joker included."""
        return self._pack.ranks + JOKER * bool(self.jokers)

    @property
    def suits(self) -> str:
        """The suits in the deck, from low to high."""
        return self._pack.suits

    @cached_property
    def deck(self) -> Cards:
        """Every card in play, from low to high."""
        return tuple(sorted(self._pack.cards, key=self.sort_key))

    @cached_property
    def _pack(self) -> Pack:
        return pack_of(self)

    def sort_key(self, card: Card) -> tuple[int, int]:
        """Sorts cards from low to high, in the normal order."""
        if card.suit is None:
            return len(self._pack.ranks), card
        return self._pack.ranks.find(card.rank), self.suits.find(card.suit)

    @property
    def shows_leftover(self) -> bool:
        """Whether the cards left over from the deal lie face up."""
        return self.leftover in ("shown", "to-lead") and not self.hand_size

    def card_points(self, card: Card) -> int:
        """What a card is worth to whoever takes its trick."""
        return CARD_POINTS.get(card.rank, 0) if self.points == "captured" else 0

    def points_by_place(self, players: int) -> tuple[int, ...]:
        """What each place scores, from first to last, apart from cards and partners."""
        if self.at_table_of:
            return self.at_table(players).points_by_place(players)
        if self.points == "by-place":
            return tuple(range(players - 1, -1, -1))
        if self.points == "penalty":
            return (0, *[1] * (players - 2), 2)
        listed = (3, 2) if self.points == "team-places" else self.points
        return (*(() if isinstance(listed, str) else listed), *[0] * players)[:players]

    @property
    def pays_by_place(self) -> bool:
        """Whether a player's own place is all that a round is worth to them."""
        return not self.partners and self.points not in ("cards-left", "captured")

    @property
    def lowest_total_wins(self) -> bool:
        return self.points in LOWEST_WINS

    def title(self, place: int, players: int) -> Title:
        """The title that a place earns. Place 1 is best; screens put it into words."""
        if place in (1, players):
            return "first" if place == 1 else "last"
        if players >= max(self.vice_from, 4) and place in (2, players - 1):
            return "second" if place == 2 else "second-to-last"
        return "middle"

    def title_name(self, place: int, players: int) -> str:
        """What `title_names` calls a place, or "" where it leaves that to `titles`."""
        return self.title_names.of(place, players, self.title(place, players) != "middle")


@lru_cache(maxsize=256)
def _at_table(rules: Rules, base: str, name: str, players: int) -> Rules:
    """Rules are equal whatever their base and name, so the cache needs those too."""
    return Rules(base=base, name=name, **vars(at_table(rules, players)))


def written_options(rules: Rules) -> dict[str, Any]:
    """The options that a file states: all but the later ones that it would mean anyway."""
    is_shipped = rules.base in packaged("index")["rule_sets"]
    of_base = packaged(rules.base) if is_shipped else {}
    return {
        key: option.write(getattr(rules, key))
        for key, option in OPTIONS.items()
        if not option.is_later or key in of_base or getattr(rules, key) != option.default
    }


def read_options(raw: Mapping[str, object]) -> dict[str, Any]:
    """Check each value on its own, leaving contradictions for later."""
    return {(option := find_option(key)).key: option.read(value) for key, value in raw.items()}
