from president.engine cimport bits, codes, judge
from president.engine.action cimport Action, Actions
from president.engine.bits cimport Bits
from president.engine.plays cimport patterns, ranking, traits, wilds
from president.engine.plays.kinds cimport Kind
from president.engine.state cimport State

cpdef bint read(State s, Kind kind, Action play, Bits held, Bits twins, int level) noexcept
cpdef bint may_be_carried(Kind kind, Bits cards, int count) noexcept
cdef void add(State s, Kind kind, Actions out, bint by_suit) noexcept
cdef void _add_level(State s, Kind kind, Actions out, int level, bint by_suit) noexcept
cdef int _add_carried(
    State s, Kind kind, Actions out, int level, Bits once, Bits twice, int listed, bint by_rank
) noexcept
cdef int _try(
    State s, Kind kind, Actions out, int level, Bits once, Bits twice, int listed, bint by_rank
) noexcept
cdef Bits _in_best_suits(State s, Bits once, Bits twice, bint wants_twins) noexcept
