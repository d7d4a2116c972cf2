cimport cython
from president.engine cimport bits, codes
from president.engine.bits cimport Bits

@cython.final
cdef class EffectTable:
    cdef readonly int[16] first
    cdef readonly Bits[32] cards, counts
    cdef readonly Bits[16] may_fire, always
    cdef readonly Bits on_top, sets_only, once, optional
    cdef readonly int top_fires, count
    cdef readonly bint has_choices, names_cards
    cdef readonly list texts
