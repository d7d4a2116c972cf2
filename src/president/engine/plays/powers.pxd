from president.engine.bits cimport Bits

cdef inline Bits of(Bits grade, Bits level, Bits tie) noexcept nogil:
    return grade << 40 | level << 32 | tie

cdef inline int grade_in(Bits power) noexcept nogil:
    return power >> 40

cdef inline int level_in(Bits power) noexcept nogil:
    return power >> 32 & 15

cdef inline Bits turned(Bits power) noexcept nogil:
    return power ^ 0xF00000000LL
