cimport cython
from president.engine cimport bits, codes, turns
from president.engine.bits cimport Bits
from president.engine.chance cimport Chance
from president.engine.state cimport State

@cython.final
cdef class Sampler:
    cdef readonly State seen
    cdef readonly int viewer
    cdef readonly Bits[12] known, ruled_out
    cdef unsigned char[108] pool

    cpdef void tell(self, int seat, Bits known, Bits ruled_out) noexcept
    cpdef void deal(self, State into, Chance chance) noexcept
    @cython.locals(viewer_acts=bint)
    cdef void offer_claims(self, State s) noexcept
    cdef int _fill_pool(self, State s) noexcept
    cdef int _deal_hand(self, State s, int seat, int size, Chance chance) noexcept
