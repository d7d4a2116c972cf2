"""The form of a row that describes a kind of play, and the rows of some rules as flat tables."""

from collections.abc import Sequence

from president.engine import bits, codes
from president.engine.plays import powers, traits


class Kind:
    """One row: plays of `least` to `most` cards, made by a builder from `cards` and `wilds`.

    Kinds that share a `group` answer one another, in the order of their grades. A family is a
    group and a size; or with `any_size` the whole group, in which the larger play is higher.
    """

    def __init__(
        self,
        name: str,
        builder: int,
        sizes: tuple[int, int],
        cards: int,
        *,
        group: str = "",
        tier: int = 0,
        grade: int = 0,
        any_size: bool = False,
        width: int = 1,
        wilds: int = 0,
        suits: int = traits.ANY_SUITS,
        tie: int = traits.BY_RANK,
        prefers_pure: bool = False,
        may_overlap: bool = True,
        revolts_from: int = 0,
        mates: Sequence[int] = (),
        refusals: tuple[str, str] = ("needs-kind", "too-weak"),
    ) -> None:
        self.name, self.builder, self.cards, self.wilds = name, builder, cards, wilds
        self.least, self.most = sizes
        self.group, self.tier, self.grade, self.any_size = group or name, tier, grade, any_size
        self.width = width  # The cards to a rank in a run, or in the set that carries others.
        self.suits, self.tie, self.prefers_pure = suits, tie, prefers_pure
        self.may_overlap = may_overlap  # Or else every card must be above every card beaten.
        self.revolts_from = revolts_from  # The size from which it makes a revolution, if any.
        self.mates = [*mates, *[0] * 14][:14]  # By level: the cards that may be attached with it.
        self.refusals = refusals  # For an answer of another family, and for one that is too weak.
        self.row = self.first_family = 0
        self.crosses = False

    def family_of(self, size: int) -> int:
        return self.first_family if self.any_size else self.first_family + size

    def power_of(self, size: int, level: int, tie: int) -> int:
        return powers.of(self.grade + 2 * size if self.any_size else self.grade, level, tie)


class Crossing:
    """Lets some plays of one kind beat some of another family, while the order is normal.

    Each side is a kind, a range of sizes, and the cards whose rank it must have.
    """

    def __init__(
        self,
        play: tuple[Kind, int, int, int],
        beaten: tuple[Kind, int, int, int],
        role: int = codes.BOMB,
    ) -> None:
        self.kind, self.least, self.most, self.cards = play
        self.on_kind, self.on_least, self.on_most, self.on_cards = beaten
        self.role = role
        self.kind.crosses = True


class Kinds:
    """Every row of some rules. The first is the ordinary set.

    The `ladder` lists the levels that runs follow. A run's top is a *rung*, a position in it.
    """

    def __init__(
        self, rows: Sequence[Kind], crossings: Sequence[Crossing], ladder: Sequence[int]
    ) -> None:
        self.rows, self.crossings = list(rows), list(crossings)
        self.bombs = [kind for kind in self.rows[1:] if kind.builder == traits.SETS]
        self.others = [kind for kind in self.rows if kind.builder != traits.SETS]
        self.has_others = len(self.others) > 0
        self.suits_count = bool([kind for kind in self.others if kind.suits or kind.tie])
        self.others_beat_sets = bool([kind for kind in self.others if kind.tier or kind.crosses])
        self.revolts_from = [0] * 32
        self.kept_apart = 0  # The rows whose plays may not overlap, as bits.
        names, groups = [kind.name for kind in rows], [kind.group for kind in rows]
        for kind in self.rows:
            kind.row = names.index(kind.name)
            kind.first_family = (traits.MOST_CARDS + 1) * groups.index(kind.group)
            self.revolts_from[kind.row] = kind.revolts_from
            self.kept_apart |= 0 if kind.may_overlap else 1 << kind.row
        self._read_ladder(ladder)
        self._read_sets()

    def _read_ladder(self, ladder: Sequence[int]) -> None:
        self.rungs = len(ladder)
        self.follows_levels = list(ladder) == list(range(self.rungs))
        self.level_at = [*ladder, *[self.rungs] * 16][:16]
        self.below = [0] * 16
        for rung in range(self.rungs):
            self.below[rung + 1] = self.below[rung] ^ bits.of_level(self.level_at[rung])

    def _read_sets(self) -> None:
        """Note which sets are out of the ordinary, so that the rest are listed with no judge."""
        self.largest_set = self.plain_size = self.rows[0].most
        self.tier_of_four = self.large_sizes = self.small_sizes = self.small_cards = 0
        for kind in self.bombs:
            self._note_unusual(kind.least, kind.most, kind.cards)
            if not kind.row:
                self.tier_of_four = kind.tier
            elif kind.least > 3:
                self.plain_size = min(self.plain_size, kind.least - 1)
        for crossing in self.crossings:
            if crossing.kind.builder == traits.SETS:
                self._note_unusual(crossing.least, crossing.most, crossing.cards)

    def _note_unusual(self, least: int, most: int, cards: int) -> None:
        sizes = bits.bit(min(most + 1, 62)) - bits.bit(least)
        if least > 3:
            self.large_sizes |= sizes
        else:
            self.small_sizes |= sizes
            self.small_cards |= cards

    def span(self, top: int, length: int) -> int:
        """Every card of the ranks that a run covers."""
        return self.below[min(top + 1, self.rungs)] ^ self.below[max(top - length + 1, 0)]
