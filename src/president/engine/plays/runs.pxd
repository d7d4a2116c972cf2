cimport cython
from president.engine cimport bits, codes, judge
from president.engine.action cimport Action, Actions
from president.engine.bits cimport Bits
from president.engine.plays cimport ranking, traits, wilds
from president.engine.plays.kinds cimport Kind
from president.engine.state cimport State

cpdef bint read(State s, Kind kind, Action play, Bits held, Bits twins, int top, int suit) noexcept
cdef Bits _tie(State s, Kind kind, Action play, int top) noexcept
@cython.locals(tops=Bits)
cdef void add(State s, Kind kind, Actions out, bint by_suit) noexcept
@cython.locals(is_possible=bint)
cdef Bits _possible_tops(State s, Bits levels, int length, int gaps) noexcept
cdef int _fixed_length(State s, Kind kind) noexcept
@cython.locals(tie=Bits)
cdef bint _is_outranked(State s, Kind kind, int top, int length, int used) noexcept
cdef void _add_narrow(
    State s, Kind kind, Actions out, Bits tops, int first, int suit, bint by_suit
) noexcept
cdef bint _is_listed(Actions out, int first, int end, int level, int size, int used) noexcept
cdef void _add_each_top(
    State s, Kind kind, Actions out, Bits cards, int top, int length, int suit
) noexcept
@cython.locals(is_first_try=bint)
cdef bint _search(
    State s, Kind kind, Actions out, Bits cards, Bits chosen, int wanted, int top, int length,
    int suit
) noexcept
cdef Bits _worth_trying(State s, Kind kind, Bits cards, Bits chosen, int top) noexcept
@cython.locals(is_run=bint)
cdef bint _try(
    State s, Kind kind, Actions out, Bits naturals, int top, int length, int suit
) noexcept
cdef void _add_wide(State s, Kind kind, Actions out, Bits tops, int spare, bint by_suit) noexcept
cdef Bits _least_missed(State s, Bits naturals, Bits twins) noexcept
@cython.locals(is_kept=bint)
cdef void _add_tops(
    State s, Kind kind, Actions out, Bits naturals, Bits twins, int top, int length, bint by_suit
) noexcept
@cython.locals(is_run=bint)
cdef bint _try_wide(
    State s, Kind kind, Actions out, Bits once, Bits twice, int top, int length
) noexcept
