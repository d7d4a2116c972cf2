cimport cython

@cython.final
cdef class Taste:
    cdef public double[5] base, rank, top, hold
    cdef public double[2] keeps_lead, plays_high, each_card, lets_out, urgent_lead, urgent_card
    cdef public double wild, run_out, run_out_now, passing, urgent_passing, gift
    cdef public double points_won, points_risked, points_contested
