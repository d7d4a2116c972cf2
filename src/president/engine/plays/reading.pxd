cimport cython
from president.engine cimport bits, codes
from president.engine.action cimport Action
from president.engine.bits cimport Bits
from president.engine.plays cimport attached, patterns, powers, runs, sets, traits, wilds
from president.engine.plays.kinds cimport Kind
from president.engine.rulebook cimport Rulebook
from president.engine.state cimport State

@cython.locals(kind=Kind)
cpdef list readings(State s, Bits held, Bits twins)
cdef object _highest_first(State s, int count)
@cython.locals(play=Action)
cdef list _as_sets(State s, Bits held, Bits twins)
@cython.locals(play=Action)
cdef list _as_kind(State s, Kind kind, Bits held, Bits twins)
@cython.locals(kind=Kind, is_whole_rank=bint)
cdef int count_among(Rulebook book, Action play, Bits cards) noexcept
