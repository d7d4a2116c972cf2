cimport cython
from president.engine cimport bits, codes
from president.engine.bits cimport Bits
from president.engine.rulebook cimport Rulebook

@cython.final
@cython.no_gc
@cython.freelist(256)
cdef class Action:
    cdef readonly Rulebook book
    cdef readonly Bits held, twins, naturals
    cdef readonly int code, level, size, wilds, suits, role

    cdef void become(self, int code, int level, Bits held) noexcept
    cdef void copy_from(self, Action other) noexcept
    @cython.locals(copy=Action)
    cpdef Action kept(self, Rulebook book)
    cdef bint same_as(self, Action other) noexcept

@cython.final
cdef class Actions:
    cdef list pool
    cdef Action passing
    cdef Bits plain, plain_cards
    cdef int plain_size, plain_count, pass_index
    cdef readonly int count

    cdef void begin(self, Bits cards, int size) noexcept
    cdef void end_with_pass(self) noexcept
    @cython.locals(action=Action)
    cpdef Action at(self, int index)
    cdef Action spare(self)
    cdef void add(self, int code, int level, Bits held) noexcept
    cpdef list kept(self, Rulebook book)

@cython.locals(action=Action)
cpdef Action _restored(Rulebook book, tuple shape, tuple cards)
