cimport cython
from president.engine cimport bits, codes, exchange, payoffs, turns
from president.engine.bits cimport Bits
from president.engine.chance cimport Chance
from president.engine.rulebook cimport Rulebook
from president.engine.state cimport State

@cython.final
cdef class Sitting:
    cdef readonly Rulebook book
    cdef readonly State state
    cdef readonly int[12] seating, by_status
    cdef readonly Bits[12] totals
    cdef unsigned char[108] fresh, pack
    cdef public list draw
    cdef readonly int rounds
    cdef readonly bint ranked

    cpdef void restart(self) noexcept
    cpdef void collect(self) noexcept
    cpdef bint is_over(self) noexcept
    cpdef void deal(self, Chance chance) noexcept
    cdef void _shuffle_seats(self, Chance chance) noexcept
    cdef void _seat_by_status(self) noexcept
    cdef int _turn_up(self, Chance chance, int taken) noexcept
    cdef int _find_dealer(self, Chance chance) noexcept
    cdef void _draw_statuses(self, Chance chance, int first, int end) noexcept
    cdef void _deal_cards(self, Chance chance) noexcept

cpdef bint forgets_ranks(Rulebook book, int rounds) noexcept
cpdef bint shuffles_seats(Rulebook book, int rounds) noexcept
cpdef bint deals_backwards(Rulebook book, int rounds) noexcept
cpdef int ranked_dealer(State s) noexcept
cpdef Bits never_aside(Rulebook book) noexcept
cpdef int share(State s, int seat) noexcept
@cython.locals(s=State)
cpdef State seated(Rulebook book, int players, by_status, int dealer)
cpdef give_hands(State s, hands, gone, int leader=*)
