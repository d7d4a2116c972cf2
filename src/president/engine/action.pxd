cimport cython
from president.engine cimport bits, codes
from president.engine.bits cimport Bits
from president.engine.plays cimport powers
from president.engine.plays.kinds cimport Kind
from president.engine.rulebook cimport Rulebook

@cython.final
@cython.no_gc
@cython.freelist(256)
cdef class Action:
    cdef readonly Rulebook book
    cdef readonly Bits held, twins, naturals, natural_twins, power
    cdef readonly int code, level, size, wilds, suits, role, row, span, tier, family

    @cython.locals(is_joker=bint)
    cdef void become(self, int code, int level, Bits held) noexcept
    cdef void classify(self, Kind kind, int span, int level, Bits tie) noexcept
    @cython.locals(copy=Action)
    cpdef Action in_suits(self, Rulebook book, int suits)
    cdef void copy_from(self, Action other) noexcept
    @cython.locals(copy=Action)
    cpdef Action kept(self, Rulebook book)
    cdef bint same_as(self, Action other) noexcept

@cython.final
cdef class Actions:
    cdef list pool
    cdef Action passing
    cdef Bits plain, plain_cards, matching
    cdef int plain_code, plain_count, rotation, pass_index, tier_of_four
    cdef readonly int count

    cdef void begin(self, int code, Bits cards, Bits lasts) noexcept
    cdef void end_with_pass(self) noexcept
    @cython.locals(action=Action)
    cpdef Action at(self, int index)
    cdef void _spell(self, Action action, int level, Bits held) noexcept
    cdef void spell_out(self) noexcept
    cdef Action spare(self)
    cdef void add_plain(self, int level, Bits held) noexcept
    cdef void add(self, int code, int level, Bits held) noexcept
    cpdef list kept(self, Rulebook book)

@cython.locals(action=Action)
cpdef Action _restored(Rulebook book, tuple shape, tuple ranking, tuple cards)
