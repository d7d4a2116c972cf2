ctypedef long long Bits
ctypedef unsigned long long Word

cdef extern from "intrinsics.h":
    int count "bits_count"(Bits some) noexcept nogil
    int lowest "bits_lowest"(Bits some) noexcept nogil
    int highest "bits_highest"(Bits some) noexcept nogil

cdef inline Bits bit(int index) noexcept nogil:
    return 1LL << index

cdef inline int nth(Bits some, int index) noexcept nogil:
    # The first steps are taken without a branch, which the processor could not predict.
    some &= some - (index > 0)
    some &= some - (index > 1)
    some &= some - (index > 2)
    for _ in range(3, index):
        some &= some - 1
    return lowest(some)

cdef inline Bits of_level(int level) noexcept nogil:
    return 15LL << 4 * level

cdef inline Bits below_level(int level) noexcept nogil:
    return (1LL << 4 * level) - 1

cdef inline Bits of_suit(int suit) noexcept nogil:
    return 0x1111111111111LL << suit

cdef inline int suits_at(Bits cards, int level) noexcept nogil:
    return cards >> 4 * level & 15

cdef inline Bits at_level(Bits suits, int level) noexcept nogil:
    return suits << 4 * level

cdef inline Bits levels_with(Bits cards, int least) noexcept nogil:
    cdef Bits pairs = cards - (cards >> 1 & 0x55555555555555LL)
    cdef Bits fours = (pairs & 0x33333333333333LL) + (pairs >> 2 & 0x33333333333333LL)
    return (fours + (8 - least) * 0x11111111111111LL) >> 3 & 0x11111111111111LL

cdef inline Bits levels_holding(Bits cards, Bits twins, int least) noexcept nogil:
    cdef Bits levels = levels_with(cards, least)
    cdef int repeats
    if twins:
        for repeats in range(1, (least >> 1) + 1):
            levels |= levels_with(cards, least - repeats) & levels_with(twins, repeats)
    return levels

cdef inline int total(Bits cards, Bits twins, Bits among) noexcept nogil:
    return count(cards & among) + count(twins & among)

cdef inline Bits lowest_of_each(Bits cards) noexcept nogil:
    cdef Bits above = cards << 1 & 0xEEEEEEEEEEEEEELL | cards << 2 & 0xCCCCCCCCCCCCCCLL
    return cards & ~(above | cards << 3 & 0x88888888888888LL)

cdef inline Bits from_nth(Bits cards, int place) noexcept nogil:
    cdef Bits one = cards << 1 & 0xEEEEEEEEEEEEEELL, two = cards << 2 & 0xCCCCCCCCCCCCCCLL
    cdef Bits three = cards << 3 & 0x88888888888888LL
    cards &= one | two | three | -<Bits>(place < 2)
    cards &= one & two | (one | two) & three | -<Bits>(place < 3)
    return cards & (one & two & three | -<Bits>(place < 4)) & -<Bits>(place < 5)

cdef inline int suits_in(Bits cards) noexcept nogil:
    cards |= cards >> 32
    cards |= cards >> 16
    cards |= cards >> 8
    return (cards | cards >> 4) & 15

cdef inline Bits without(Bits cards, Bits twins, Bits taken, Bits taken_twins) noexcept nogil:
    return cards & ~taken | twins & ~taken_twins

cdef inline Word wrapped(Word number) noexcept nogil:
    return number
