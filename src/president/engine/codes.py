"""The engine's small numbers. `codes.pxd` says the same for C.

Their order means nothing: to ask about a group of them, call one of the functions below.
"""

MAX_SEATS = 12
JOKER_LEVEL = 13
NOBODY = -1
LOTS = 479001600  # The orders in which twelve players can finish.

# What an action is.
PASS, PLAY, GIVE, DISCARD, NAME, ASK, LAY, TAKE, LOCK = range(9)

# What a round waits for.
PLAYING, TRIBUTE, ASKING, RETURNING, RETURNING_WORST, LAYING_BEST, LAYING, TAKING = range(8)
PICKING, LOCKING, HANDING_ON, DISCARDING, NAMING, OVER = range(8, 14)

# What an effect does.
CLEARS, SKIPS, TURNS_ROUND, REVERSES_TRICK, REVOLTS, SAYS = range(6)
HANDS_ON, HANDS_BACK, DISCARDS, ALL_DISCARD, NAMES_RANK, OFFERS_LOCK = range(6, 12)

# Why a trick ends.
GOES_ON, BY_PASSES, BY_TRUMP, BY_SPADE_THREE, BY_RANK, BY_PAIR, BY_FOUR, BY_GOING_OUT = range(8)

# Verdicts: the roles in which an action is legal, and the reasons for refusing one.
ORDINARY, MATCHING, TRANSPARENT, COMPLETION, SPADE_THREE, BOMB, TRUMP, TOP_CARD = range(8)
NO_ROUND, NOT_YOUR_TURN, WRONG_DECISION, NOT_HELD, TRUMP_ALONE = range(8, 13)
MUST_LEAD, MUST_INCLUDE, MUST_MATCH, MUST_PLAY_HIGHEST, MUST_LEAD_SEVERAL, MUST_PLAY = range(13, 19)
WRONG_KIND, WRONG_SIZE, TOO_WEAK, TOO_LOW, SUIT_TOO_LOW, TOP_ON_TOP = range(19, 25)
BOMB_ON_TABLE, TOP_CARD_ON_TABLE, TRANSPARENT_ON_TABLE, SUIT_LOCKED, RANK_LOCKED = range(25, 30)
NOT_BEST, NOT_WORST, NOT_IN_POOL, RANK_NOT_IN_DECK, ALREADY_ASKED = range(30, 35)


def is_legal(verdict: int) -> bool:
    return verdict in (
        ORDINARY,
        MATCHING,
        TRANSPARENT,
        COMPLETION,
        SPADE_THREE,
        BOMB,
        TRUMP,
        TOP_CARD,
    )


def is_in_kind(role: int) -> bool:
    return role in (ORDINARY, MATCHING)


def is_exchange(phase: int) -> bool:
    return phase in (
        TRIBUTE,
        ASKING,
        RETURNING,
        RETURNING_WORST,
        LAYING_BEST,
        LAYING,
        TAKING,
        PICKING,
    )


def has_partner(phase: int) -> bool:
    return phase in (TRIBUTE, ASKING, RETURNING, RETURNING_WORST, PICKING, HANDING_ON)


def names_rank(code: int) -> bool:
    return code in (NAME, ASK)
