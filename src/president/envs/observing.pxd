cimport cython
from president.engine cimport bits, codes
from president.engine.bits cimport Bits
from president.engine.state cimport State

@cython.final
cdef class Observer:
    cdef signed char[::1] out
    cdef readonly Py_ssize_t at
    cdef int viewer, players

    cpdef void write(self, State whole, int viewer, Py_ssize_t at)
    cdef void _write_cards(self, State s) noexcept
    cdef void _write_seats(self, State s) noexcept
    cdef void _write_trick(self, State s, bint is_offered_claim) noexcept
    cdef void _marks(self, Bits once, Bits twice, int width) noexcept
    cdef void _seats(self, int seats) noexcept
    cdef void _number(self, int number) noexcept
