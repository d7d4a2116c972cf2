"""The effect rows of some rules, as flat tables."""

from president.engine import bits, codes
from president.engine.deck import Deck
from president.rules.effects import effect_rows
from president.rules.rows import EffectRow

ACTIONS = {
    "clear": codes.CLEARS,
    "skip": codes.SKIPS,
    "turn-round": codes.TURNS_ROUND,
    "reverse-trick": codes.REVERSES_TRICK,
    "revolution": codes.REVOLTS,
    "say": codes.SAYS,
    "hand-on": codes.HANDS_ON,
    "hand-back": codes.HANDS_BACK,
    "discard": codes.DISCARDS,
    "all-discard": codes.ALL_DISCARD,
    "name-rank": codes.NAMES_RANK,
}
_MOVING_CARDS = ("hand-on", "hand-back", "discard", "all-discard", "name-rank")


class EffectTable:
    """The rows of an action are those from `first[action]` up to `first[action + 1]`."""

    def __init__(self, deck: Deck) -> None:
        self.first = [0] * 16
        self.cards = [0] * 32
        self.counts = [0] * 32  # The numbers of such cards that fire the row, as bits.
        self.on_top = self.sets_only = self.once = self.optional = 0  # Rows, as bits.
        self.texts: list[str] = []  # By row.
        self.may_fire = [0] * 16  # By action: every card that could fire it.
        self.always = [0] * 16  # By action: the cards that fire it in any number. Bots read this.
        self.top_fires = 0  # The actions that the top rank fires, as bits.
        self.count = 0
        rows = effect_rows(deck.rules)
        for action in range(codes.OFFERS_LOCK + 1):
            for row in rows:
                if ACTIONS[row.do] == action:
                    self._add(deck, row, action)
            self.first[action + 1] = self.count
        self.has_choices = bool([row for row in rows if row.do in _MOVING_CARDS])
        named = [entry for row in rows if row.do != "say" for entry in row.on]
        self.names_cards = bool([entry for entry in named if len(entry) == 2])

    def _add(self, deck: Deck, row: EffectRow, action: int) -> None:
        at, cards = self.count, deck.deck if "any" in row.on else deck.named(row.on)
        self.count += 1
        self.cards[at] = cards
        self.counts[at] = sum([bits.bit(count) for count in range(1, 63) if row.fires_on(count)])
        self.sets_only |= bits.bit(at) if row.sets_only else 0
        self.once |= bits.bit(at) if row.once else 0
        self.optional |= bits.bit(at) if row.optional else 0
        self.texts.append(row.text)
        self.may_fire[action] |= cards
        self.always[action] |= cards if row.count == "any" else 0
        if "top" in row.on:
            self.on_top |= bits.bit(at)
            self.top_fires |= 1 << action
            self.may_fire[action] |= bits.of_level(0) | bits.of_level(deck.levels - 1)
