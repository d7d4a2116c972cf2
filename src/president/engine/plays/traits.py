"""The words in which a row describes its kind of play. `traits.pxd` says the same for C."""

MOST_CARDS = 127
ANY_SUIT = -1
PURE = 1073741824  # The part of a tie that puts a play with no wild above one with any.

# The module that builds it.
SETS, RUNS, ATTACHED, FLUSHES, NAMED = range(5)

# The suits of its natural cards.
ANY_SUITS, ONE_SUIT, MIXED_SUITS = range(3)

# What decides between two plays of one grade.
BY_RANK, BY_TOP_CARD, BY_SUIT_FIRST, BY_EVERY_CARD = range(4)
