from president.engine cimport bits, codes, combinations, judge, places, turns
from president.engine.action cimport Action
from president.engine.bits cimport Bits
from president.engine.state cimport State

cdef void play_cards(State s, int seat, Action play) noexcept
cpdef int firing(State s, Action play, Bits cards) noexcept
cdef int _firing_even_if_transparent(State s, Action play, Bits cards) noexcept
cpdef int clearing(State s, Action play) noexcept
cpdef int skips(State s, Action play) noexcept
cpdef bint revolts(State s, Action play) noexcept
cdef int _run_after(State s, Action play) noexcept
cpdef void put_on_table(State s, int seat, Action play) noexcept
cdef void _turn_things_round(State s, int seat, Action play) noexcept
cdef bint _answers_in_kind(State s, Action play) noexcept
cpdef int lock_after(State s, Action play) noexcept
cdef bint _locks_rank(State s, Action play) noexcept
cdef void _next_choice(State s) noexcept
cdef void choose(State s, Action choice) noexcept
cdef void _bomb_level(State s, int level) noexcept
cdef void _finish_play(State s) noexcept
cdef void _give_places(State s) noexcept
cdef void _lay(State s, Action play) noexcept
