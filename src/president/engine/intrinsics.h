/* Counting and finding bits, on every compiler. */
#ifndef PRESIDENT_INTRINSICS_H
#define PRESIDENT_INTRINSICS_H

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>

static inline int bits_count(unsigned long long some) {
    some -= (some >> 1) & 0x5555555555555555ULL;
    some = (some & 0x3333333333333333ULL) + ((some >> 2) & 0x3333333333333333ULL);
    return (int)((((some + (some >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56);
}

static inline int bits_lowest(unsigned long long some) {
    unsigned long index;
    if (_BitScanForward(&index, (unsigned long)some)) return (int)index;
    _BitScanForward(&index, (unsigned long)(some >> 32));
    return 32 + (int)index;
}

static inline int bits_highest(unsigned long long some) {
    unsigned long index;
    if (_BitScanReverse(&index, (unsigned long)(some >> 32))) return 32 + (int)index;
    _BitScanReverse(&index, (unsigned long)some);
    return (int)index;
}
#else
#define bits_count(some) __builtin_popcountll(some)
#define bits_lowest(some) __builtin_ctzll(some)
#define bits_highest(some) (63 - __builtin_clzll(some))
#endif

#endif
