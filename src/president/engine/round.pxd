cimport cython
from president.engine cimport codes, dealing, steps
from president.engine cimport payoffs as scoring
from president.engine.action cimport Action
from president.engine.chance cimport Chance
from president.engine.dealing cimport Sitting
from president.engine.plays cimport reading
from president.engine.state cimport State

@cython.final
cdef class Round:
    cdef readonly State state
    cpdef list actions(self)
    @cython.locals(is_foreign=bint)
    cpdef step(self, Action action)
    cpdef Round copy(self)

@cython.locals(made=Round)
cpdef Round wrap(State state)
