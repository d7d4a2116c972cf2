cimport cython
from president.bots.strong cimport StrongPolicy
from president.engine cimport bits, codes, exchange, steps
from president.engine.action cimport Action
from president.engine.bits cimport Bits
from president.engine.chance cimport Chance
from president.engine.sampling cimport Sampler
from president.engine.state cimport State

cdef int SOFTNESS, RESTART_EVERY, WARM_UP, SWAPS
cdef double DOUBT

@cython.final
cdef class Worlds:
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
    cdef void _try_swap(self) noexcept
    cdef int _any_of(self, Bits some) noexcept
    cdef void _swap(self, int one, int other, Bits given, Bits taken) noexcept
    @cython.locals(before=State, action=Action)
    cdef double _fit(self, int seat) noexcept
    cdef double _chance_of(self, State s, Action taken) noexcept
    cdef double _tribute_fit(self) noexcept
