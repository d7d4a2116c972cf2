cimport cython
from president.engine cimport bits, codes, turns
from president.engine.action cimport Action
from president.engine.bits cimport Bits
from president.engine.plays cimport powers, traits
from president.engine.plays.kinds cimport Kind
from president.engine.state cimport State

cdef int WIDEST
cdef double ONE_SUIT_HAND

@cython.final
cdef class Odds:
    cdef double[45] at_least
    cdef double[70] holds, safe
    cdef double[14] lower
    cdef int[13] able
    cdef Bits unseen, unseen_twins
    cdef int rivals, fewest_cards
    cdef double mean_cards
    cdef bint is_reversed

    @cython.locals(higher=int, above=int, level=int, at=int, chance=double)
    cdef void survey(self, State s, bint is_reversed) noexcept
    @cython.locals(cards=int)
    cdef void _count_rivals(self, State s) noexcept
    cdef void _fill_binomials(self, double share) noexcept
    @cython.locals(safe=double, peers=Bits, cards=int)
    cdef double of_set(self, State s, int top, int size, int among) noexcept
    @cython.locals(own=Kind, kind=Kind, safe=double)
    cdef double of_play(self, State s, Action play, int among) noexcept
    @cython.locals(safe=double, chance=double)
    cdef double _safe_from(self, State s, Kind kind, int size, int top) noexcept
    @cython.locals(chance=double)
    cdef double _against_all(self, double safe, int size, int among) noexcept
