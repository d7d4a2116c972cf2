"""The engine's small numbers. `codes.pxd` lists the same names, in the same order, for C."""

MAX_SEATS = 12
JOKER_LEVEL = 13
NOBODY = -1
LOTS = 479001600  # The orders in which twelve players can finish.

# What an action is. An empty table has the code PASS.
PASS, SET, SEQUENCE, GIVE, DISCARD, NAME, ASK = range(7)

# What a round waits for.
PLAYING, TRIBUTE, ASKING, RETURNING, RETURNING_WORST, HANDING_ON, DISCARDING, NAMING, OVER = range(
    9
)

# Why a trick ends.
GOES_ON, BY_PASSES, BY_TRUMP, BY_SPADE_THREE, BY_RANK, BY_PAIR, BY_FOUR, BY_GOING_OUT = range(8)

# Verdicts. Those before REFUSED are legal, and say in what role.
(
    ORDINARY,
    MATCHING,
    TRANSPARENT,
    COMPLETION,
    SPADE_THREE,
    BOMB,
    TRUMP,
    REFUSED,
    NO_ROUND,
    NOT_YOUR_TURN,
    WRONG_DECISION,
    NOT_HELD,
    TRUMP_ALONE,
    MUST_LEAD,
    MUST_INCLUDE,
    MUST_MATCH,
    NEEDS_SET,
    NEEDS_SEQUENCE,
    WRONG_SIZE,
    TOO_LOW,
    SUIT_TOO_LOW,
    TOP_ON_TOP,
    SEQUENCE_TOO_WEAK,
    BOMB_ON_TABLE,
    SUIT_LOCKED,
    RANK_LOCKED,
    NOT_BEST,
    NOT_WORST,
    RANK_NOT_IN_DECK,
    ALREADY_ASKED,
) = range(30)
