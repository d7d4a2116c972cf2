cimport cython
from president.engine cimport bits, codes
from president.engine.bits cimport Bits

cdef class Deck:
    cdef readonly object rules
    cdef readonly str ranks, suits
    cdef readonly dict bit_of, card_at
    cdef readonly int levels, decks, deck_size
    cdef readonly Bits deck, deck_twins, jokers, wilds, honours, loners, any_suit
    cdef readonly Bits point_cards
    cdef int[14] points_at

    @cython.locals(once=Bits, twice=Bits)
    cpdef tuple pack(self, some)
    cpdef tuple unpack(self, Bits once, Bits twice=*)
    @cython.locals(points=int)
    cpdef int points_in(self, Bits cards, Bits twins) noexcept
