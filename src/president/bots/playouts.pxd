cimport cython
from president.bots.strong cimport StrongPolicy
from president.engine cimport codes, places, steps
from president.engine.action cimport Action
from president.engine.state cimport State

@cython.locals(action=Action)
cpdef int place_after(
    State world, State s, int seat, list actions, StrongPolicy policy
) noexcept
