// What we ask of the compiler beyond C11. Each extension has a plain fallback.
#ifndef LIFE_COMPILER_H
#define LIFE_COMPILER_H

#ifdef __GNUC__
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#define ALWAYS_INLINE __attribute__((always_inline)) inline
#define PREFETCH(address) __builtin_prefetch(address)
#else
#define PRINTF_LIKE(text, first)
#define ALWAYS_INLINE inline
#define PREFETCH(address) ((void)0)
#endif

#if defined(__clang__) || __GNUC__ >= 8
#define UNROLLED _Pragma("GCC unroll 4")
#else
#define UNROLLED
#endif

// 32-bit processors have no such type. No board of theirs can hold 2^64 squares.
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

#endif
