"""A table's own `[[effects]]` rows, stated naively and apart from the engine."""

from collections import Counter

ON_TRANSPARENT_PLAYS = ("skip", "turn-round", "say")


class Fired:
    """What the rows make of one play."""

    def __init__(self, rules, play, ranks, top, is_transparent):
        """`ranks` has the rank of each card that counts, wilds included if they do."""
        cards = [] if play.kind == "sequence" and not rules.sequence_effects else [*play.naturals]
        cards += (Counter(ranks) - Counter(card[0] for card in cards)).elements()
        self.rows = []
        for row in rules.effects:
            names = {top if entry == "top" else entry for entry in row.on}
            count = sum("any" in names or card in names or card[0] in names for card in cards)
            is_silenced = is_transparent and row.do not in ON_TRANSPARENT_PLAYS
            if count and _is_as_many(row.count, count) and not is_silenced:
                self.rows.append((row, 1 if row.once else count))

    def most(self, action):
        return max((count for row, count in self.rows if row.do == action), default=0)

    def least(self, action):
        owed = [count for row, count in self.rows if row.do == action and not row.optional]
        return max(owed, default=0)

    @property
    def texts(self):
        return [row.text for row, _ in self.rows if row.do == "say"]


def _is_as_many(wanted, count):
    if wanted == "odd":
        return count % 2 == 1
    return wanted in ("any", count) or str(wanted) in (f"{n}+" for n in range(count + 1))
