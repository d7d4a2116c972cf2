cimport cython
from president.engine cimport codes
from president.engine.action cimport Actions
from president.engine.plays cimport attached, patterns, ranking, runs, sets, traits
from president.engine.plays.kinds cimport Kind
from president.engine.state cimport State

@cython.locals(kind=Kind)
cdef void fill(State s, Actions out, bint by_suit) noexcept
cdef void fill_claims(State s, Actions out) noexcept
