cimport cython
from president.engine cimport bits
from president.engine.bits cimport Word

cdef Word GOLDEN, FIRST_FACTOR, SECOND_FACTOR

cdef Word mixed(Word number) noexcept
cpdef Word nth_seed(Word seed, Word index) noexcept

@cython.final
cdef class Chance:
    cdef public Word state
    cdef object source
    cpdef Word word(self) noexcept
    cpdef int below(self, int limit) noexcept
    cdef void shuffle(self, unsigned char *items, int first, int end, int size) noexcept
    cdef int _ask_source(self, int limit) noexcept
