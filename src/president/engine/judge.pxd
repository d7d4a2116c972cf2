from president.engine cimport bits, codes, turns
from president.engine.action cimport Action
from president.engine.bits cimport Bits
from president.engine.state cimport State

cpdef int verdict(State s, int seat, Action play) noexcept
cpdef bint may_pass(State s) noexcept
cpdef int strength(State s, int level) noexcept
cpdef Bits stronger_cards(State s, int level) noexcept
cdef bint is_lone_joker_on_table(State s) noexcept
cpdef bint is_bomb_on_table(State s) noexcept
cpdef bint twos_may_be_fewer(State s) noexcept
cdef bint _is_four(int code, int level, int size, int wilds) noexcept
cdef bint _completes_four(State s, int seat, Action play) noexcept
cdef int _bomb_verdict(State s, Action play) noexcept
cdef int _on_set(State s, Action play) noexcept
cdef int _on_same_rank(State s, Action play, bint is_bigger) noexcept
cdef int _on_sequence(State s, Action play) noexcept
cdef bint tops_sequence(State s, int level) noexcept
cdef int _through_locks(State s, Action play, int role) noexcept
cdef bint is_next_rank(State s, int level) noexcept
