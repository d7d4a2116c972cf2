cimport cython
from president.bots.policy cimport Policy
from president.engine cimport chance as chances
from president.engine cimport codes, steps
from president.engine.action cimport Actions
from president.engine.bits cimport Word
from president.engine.chance cimport Chance
from president.engine.dealing cimport Table
from president.engine.state cimport State
from president.envs.numbering cimport Numbering
from president.envs.observing cimport Observer

cpdef double reward(int place, int players) noexcept

@cython.final
cdef class Episode:
    cdef readonly Numbering numbering
    cdef readonly Table table
    cdef readonly State state
    cdef readonly Chance chance
    cdef readonly Actions actions
    cdef int rounds, chosen
    cdef bint ranked

    cpdef void begin(self)
    cpdef int player(self) noexcept
    cpdef bint is_over(self) noexcept
    cpdef bint choose(self, long long number) except -1
    cpdef bint take(self) noexcept
    cpdef bint deal_again(self) noexcept
    cpdef void mark_legal(self, signed char[::1] masks, Py_ssize_t at)
    cdef void _list(self) noexcept

@cython.final
cdef class Batch:
    cdef readonly list episodes
    cdef Py_ssize_t width

    @cython.locals(episode=Episode)
    cpdef void reset(self, Word seed)
    @cython.locals(episode=Episode)
    cpdef Py_ssize_t choose(self, const long long[::1] numbers) except -2
    @cython.locals(episode=Episode)
    cpdef void take(self, float[::1] rewards, signed char[::1] done)
    @cython.locals(episode=Episode)
    cpdef void observe(self, Observer observer, signed char[::1] masks, long long[::1] players)
    @cython.locals(episode=Episode)
    cpdef void suggest(self, Policy policy, long long[::1] numbers)
