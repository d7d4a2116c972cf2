cimport cython
from president.engine cimport bits, codes, turns
from president.engine.rulebook cimport Rulebook
from president.engine.state cimport State

cpdef void score(State s) noexcept
cdef void _add(State s, int seat, str reason, int count, int points) noexcept
cdef void _score_captures(State s) noexcept
cdef void _score_cards_left(State s) noexcept
cpdef int cost_of(Rulebook book, int cards_left) noexcept
@cython.locals(even=int, odd=int)
cdef void _score_teams(State s) noexcept
cdef void _note_shares(State s, int seat, int place) noexcept
@cython.locals(total=int)
cpdef double payoff(State s, int seat) noexcept
cpdef bint is_settled(State s, int seat) noexcept
cpdef double of_place(int place, int players) noexcept
@cython.locals(widest=double, lead=double)
cpdef double of_points(Rulebook book, int players, int own, int total) noexcept
cpdef double in_places(State s, int seat) noexcept
