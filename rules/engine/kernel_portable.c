// The kernels for any processor: two words at a time, which is SSE2 or NEON where there is one,
// or one word at a time for a compiler without vectors.
#ifdef __GNUC__
#define LANES 2
#else
#define LANES 1
#endif
#define TARGET

#if defined(__GNUC__) && defined(__SSE2__)
#include <emmintrin.h>
#define MULTIPLY_LOW_HALVES(a, b) _mm_mul_epu32((__m128i)(a), (__m128i)(b))
#define BITS_OF_HALVES(v) _mm_movemask_epi8(_mm_packs_epi16((__m128i)(v), _mm_setzero_si128()))
#define ROWS_WITH(v, squares)                                                                      \
    _mm_movemask_ps((__m128)_mm_cmpgt_epi32((__m128i)((v) & (squares)), _mm_setzero_si128()))
#endif

#include "rules/engine/kernel_body.h"

const Kernels KERNELS_PORTABLE = {"portable", KERNEL_FUNCTIONS};

const Kernels *kernels_available(unsigned number) {
#ifdef X86_TARGETS
    const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2");
    if (avx2 && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
        number-- == 0)
        return &KERNELS_AVX512;
    if (avx2 && number-- == 0)
        return &KERNELS_AVX2;
#endif
    return number == 0 ? &KERNELS_PORTABLE : NULL;
}
