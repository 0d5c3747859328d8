// What every file may use: a few macros, the bits of a word, and what we ask of the compiler beyond
// C11. Each extension has a plain fallback.
#ifndef LIFE_BASICS_H
#define LIFE_BASICS_H

#include <stdbool.h>
#include <stdint.h>

#ifdef __GNUC__
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PRINTF_LIKE(text, first)
#define PREFETCH(address) ((void)0)
#endif

// These make the kernels fast, and slow to compile: eight times as slow under a sanitizer. Builds
// that only serve as checks define QUICK_BUILD.
#if (defined(__clang__) || __GNUC__ >= 8) && !defined(QUICK_BUILD)
#define ALWAYS_INLINE __attribute__((always_inline)) inline
#define UNROLLED _Pragma("GCC unroll 4")
#define FULLY_UNROLLED _Pragma("GCC unroll 16")
#else
#define ALWAYS_INLINE inline
#define UNROLLED
#define FULLY_UNROLLED
#endif

// 32-bit processors have no such type. There, a population is exact only up to 2^64.
#ifdef __SIZEOF_INT128__
__extension__ typedef unsigned __int128 Uint128;
#else
typedef unsigned long long Uint128;
#endif

// Whether a function can be compiled for instructions that only some x86 processors have.
#if defined(__GNUC__) && defined(__x86_64__) && !defined(PORTABLE_KERNELS_ONLY)
#define X86_TARGETS
#endif

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

enum { BYTE_BITS = 8, WORD_BITS = 64 };

// A word with its lowest `count` bits set; all of them for 64 or more.
static inline uint64_t bits_below(uint64_t count) {
    return count >= WORD_BITS ? UINT64_MAX : (UINT64_C(1) << count) - 1;
}

// Counts the set bits. Compilers know this idiom, and use the processor's instruction where there
// is one.
static inline unsigned bits_count(uint64_t word) {
    word -= (word >> 1) & UINT64_C(0x5555555555555555);
    word = (word & UINT64_C(0x3333333333333333)) + ((word >> 2) & UINT64_C(0x3333333333333333));
    word = (word + (word >> 4)) & UINT64_C(0x0f0f0f0f0f0f0f0f);
    return (unsigned)((word * UINT64_C(0x0101010101010101)) >> 56);
}

// The place of the lowest set bit. The word must not be 0.
static inline unsigned bits_lowest(uint64_t word) {
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(word);
#else
    return bits_count(~word & (word - 1));
#endif
}

// The place of the highest set bit. The word must not be 0.
static inline unsigned bits_highest(uint64_t word) {
#ifdef __GNUC__
    return WORD_BITS - 1 - (unsigned)__builtin_clzll(word);
#else
    for (unsigned shift = 1; shift < WORD_BITS; shift *= 2)
        word |= word >> shift;
    return bits_count(word) - 1;
#endif
}

// How many bits are set in a row, from the lowest up.
static inline unsigned bits_run(uint64_t word) {
    return word == UINT64_MAX ? WORD_BITS : bits_lowest(~word);
}

// A number of 128 bits, on any processor.
typedef struct {
    uint64_t low;
    uint64_t high;
} Wide;

static inline Wide wide_add_product(Wide sum, uint64_t a, uint64_t b) {
#ifdef __SIZEOF_INT128__
    const Uint128 total = ((Uint128)sum.high << 64 | sum.low) + (Uint128)a * b;
    return (Wide){(uint64_t)total, (uint64_t)(total >> 64)};
#else
    const uint64_t first =
        (a >> 32) * (b & UINT32_MAX) + ((a & UINT32_MAX) * (b & UINT32_MAX) >> 32);
    const uint64_t second = (a & UINT32_MAX) * (b >> 32) + (first & UINT32_MAX);
    const uint64_t high = (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
    return (Wide){sum.low + a * b, sum.high + high + (sum.low + a * b < sum.low)};
#endif
}

static ALWAYS_INLINE Wide wide_dot_product(const uint64_t *a, const uint64_t *b, unsigned count) {
#ifdef __SIZEOF_INT128__
    Uint128 sum = 0;
    FULLY_UNROLLED
    for (unsigned i = 0; i < count; i++)
        sum += (Uint128)a[i] * b[i];
    return (Wide){(uint64_t)sum, (uint64_t)(sum >> 64)};
#else
    Wide sum = {0};
    for (unsigned i = 0; i < count; i++)
        sum = wide_add_product(sum, a[i], b[i]);
    return sum;
#endif
}

static inline bool is_power_of_two(uint64_t number) {
    return number != 0 && (number & (number - 1)) == 0;
}

// The greatest common divisor. `b` must not be 0.
static inline uint64_t common_divisor(uint64_t a, uint64_t b) {
    for (uint64_t rest = a % b; rest != 0; rest = a % b) {
        a = b;
        b = rest;
    }
    return b;
}

// The least common multiple of two numbers that are not 0, or UINT64_MAX if it is larger.
static inline uint64_t common_multiple(uint64_t a, uint64_t b) {
    const uint64_t factor = b / common_divisor(a, b);
    return a > UINT64_MAX / factor ? UINT64_MAX : a * factor;
}

// Divides by 2^shift, rounding down.
static inline int64_t shifted_down(int64_t number, unsigned shift) {
    return number < 0 ? ~(~number >> shift) : number >> shift;
}

// 2^64 divided by the golden ratio: an odd number whose multiples lie far apart.
#define GOLDEN_RATIO UINT64_C(0x9e3779b97f4a7c15)

// Scrambles a word so that each bit depends on all the others. One to one, and 0 stays 0.
// The constants are David Stafford's, as used by SplitMix64.
// The macro does so in place, and serves vectors too.
#define MIX_BITS(word)                                                                             \
    ((word) = ((word) ^ (word) >> 30) * UINT64_C(0xbf58476d1ce4e5b9),                              \
     (word) = ((word) ^ (word) >> 27) * UINT64_C(0x94d049bb133111eb), (word) ^= (word) >> 31)

static inline uint64_t bits_mix(uint64_t word) {
    MIX_BITS(word);
    return word;
}

#endif
