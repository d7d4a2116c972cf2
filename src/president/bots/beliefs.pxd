cimport cython
from president.bots.strong cimport StrongPolicy
from president.engine cimport bits, codes, exchange, steps
from president.engine.action cimport Action
from president.engine.bits cimport Bits
from president.engine.chance cimport Chance
from president.engine.sampling cimport Sampler
from president.engine.state cimport State

cdef int SOFTNESS, WARM_UP, TRADES, MOST_SWAPS, TRIBUTE_SWAPS
cdef double DOUBT

@cython.final
cdef class Beliefs:
    cdef readonly State state
    cdef Sampler sampler
    cdef StrongPolicy policy
    cdef Chance chance
    cdef State past
    cdef list turns
    cdef double[12] fits
    cdef double tribute_fit
    cdef int hidden, dealt

    cpdef void advance(self) noexcept
    cdef void _restart(self) noexcept
    @cython.locals(is_changed=bint)
    cdef void _try_trade(self) noexcept
    cdef void _try_swap(self, int one, int other) noexcept
    cdef bint _explains_turns(self, int one, int other) noexcept
    cdef double _luck(self) noexcept
    cdef int _any_of(self, Bits some) noexcept
    cdef void _swap(self, int one, int other, Bits given, Bits taken) noexcept
    @cython.locals(before=State, action=Action)
    cdef double _fit(self, int seat, double needed) noexcept
    cdef double _chance_of(self, State s, Action taken) noexcept
    @cython.locals(is_best_given=bint)
    cdef double _tribute_fit(self) noexcept
