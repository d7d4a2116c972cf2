cimport cython
from president.bots.policy cimport Policy
from president.engine cimport chance as chances
from president.engine cimport codes, payoffs, steps
from president.engine.action cimport Action, Actions
from president.engine.bits cimport Word
from president.engine.chance cimport Chance
from president.engine.dealing cimport Sitting
from president.engine.state cimport State
from president.envs.numbering cimport Numbering
from president.envs.observing cimport Observer

cdef Action _PASS

@cython.final
cdef class Episode:
    cdef readonly Numbering numbering
    cdef readonly Sitting sitting
    cdef readonly State state
    cdef readonly Chance chance
    cdef Actions scratch
    cdef int[::1] numbers
    cdef int rounds, count, chosen
    cdef bint ranked

    cpdef void begin(self)
    cpdef int player(self) noexcept
    cpdef bint is_over(self) noexcept
    cpdef bint choose(self, long long number) except -1
    cpdef bint take(self) except -1
    cpdef bint deal_again(self) except -1
    cpdef void mark_legal(self, signed char[::1] mask)
    cdef int _list(self) except -1

@cython.final
cdef class Sheet:
    cdef Observer observer
    cdef Py_ssize_t width
    cdef signed char[::1] masks, done
    cdef long long[::1] mask_words, players
    cdef float[::1] rewards

    cdef void note_result(self, Py_ssize_t row, Episode episode) noexcept
    cdef void note_turn(self, Py_ssize_t row, Episode episode)

@cython.final
cdef class Batch:
    cdef list episodes

    @cython.locals(episode=Episode)
    cpdef void reset(self, Word seed, Sheet sheet)
    @cython.locals(episode=Episode)
    cpdef Py_ssize_t choose(self, const long long[::1] numbers) except -2
    @cython.locals(episode=Episode)
    cpdef void take(self, Sheet sheet)
    @cython.locals(episode=Episode)
    cpdef void sample(self, Chance chance, long long[::1] numbers)
    @cython.locals(episode=Episode)
    cpdef void suggest(self, Policy policy, long long[::1] numbers)
