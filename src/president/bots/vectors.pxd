cdef extern from "vectors.h":
    void embed "vectors_embed"(const char *table, const short *rows, int count, short *sums) noexcept
    int score "vectors_score"(
        const char *table, const char *head, const short *rows, int count, const short *position
    ) noexcept
    void vectors_gather(const float *, const short *, const int *, int, float *) noexcept
    void vectors_scatter(float *, const short *, const int *, int, const float *) noexcept

cdef inline void gather(table, rows, starts, sums) except *:
    cdef float[:, ::1] weights = table, out = sums
    cdef short[::1] members = rows
    cdef int[::1] firsts = starts
    vectors_gather(&weights[0, 0], &members[0], &firsts[0], <int>out.shape[0], &out[0, 0])

cdef inline void scatter(table, rows, starts, amounts) except *:
    cdef float[:, ::1] weights = table, added = amounts
    cdef short[::1] members = rows
    cdef int[::1] firsts = starts
    vectors_scatter(&weights[0, 0], &members[0], &firsts[0], <int>added.shape[0], &added[0, 0])
