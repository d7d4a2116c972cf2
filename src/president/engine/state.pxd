cimport cython
from president.engine cimport bits, codes
from president.engine.bits cimport Bits
from president.engine.rulebook cimport Rulebook

@cython.final
@cython.no_gc
cdef class State:
    cdef readonly Rulebook book
    cdef public list log
    cdef public Bits[12] hands, twins, played, declined, handed, received, received_twins
    cdef public int[12] counts, status_of, by_status, order, offenders
    cdef public Bits gone, gone_twins, required
    cdef public int players, dealer, lot, phase, turn, actor, leader
    cdef public int holding, placed, offences, drawn, fallen, passes_in_a_row, decisions
    cdef public int exchange_step, owed, partner, asked
    cdef public int owed_discards, owed_names, pending_skips, pending_clear
    cdef public int owner, pile_code, pile_level, pile_size, pile_wilds
    cdef public int pile_suits, pile_natural_suits, run
    cdef public int due, barred, passed, skipped, offered, lock
    cdef public bint ranked, revolution, backwards, pending_demand, pending_offence
    cdef public bint rank_locked, demand, jack_back

    cdef void clear(self) noexcept
    cdef void clear_trick(self) noexcept
    cpdef void copy_from(self, State other) noexcept
    @cython.locals(twin=State)
    cpdef State copy(self)
    cpdef State seen_by(self, int viewer)
    cdef void hide_from(self, int viewer) noexcept
    cpdef bint is_reversed(self) noexcept
    cpdef int top_level(self) noexcept
    cdef void take(self, int seat, Bits cards, Bits twins) noexcept
    cdef void add(self, int seat, Bits card) noexcept
    cdef void show(self, int seat, Bits cards, Bits twins) noexcept
    cpdef Bits unseen(self, int seat) noexcept
    cpdef Bits unseen_twins(self, int seat) noexcept
    cdef void note(self, str what, int seat, object detail) noexcept
