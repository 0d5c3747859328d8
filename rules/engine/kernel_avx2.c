// The kernels for x86 processors with AVX2.
#include "rules/engine/kernel.h"

#ifdef X86_TARGETS
#include <immintrin.h>

#define LANES 4
#define TARGET __attribute__((target("avx2,bmi,bmi2")))
#define MULTIPLY_LOW_HALVES(a, b) _mm256_mul_epu32((__m256i)(a), (__m256i)(b))
#define BITS_OF_HALVES(v)                                                                          \
    _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128((__m256i)(v)),                        \
                                      _mm256_extracti128_si256((__m256i)(v), 1)))

// The instruction works within halves of a vector, so it is given the halves between the two.
#define BETWEEN(a, b) _mm256_permute2x128_si256((__m256i)(a), (__m256i)(b), 0x21)
#define ROWS_FROM(a, b, rows)                                                                      \
    ((rows) < 4 ? _mm256_alignr_epi8(BETWEEN(a, b), (__m256i)(a), (rows) % 4 * 4)                  \
                : _mm256_alignr_epi8((__m256i)(b), BETWEEN(a, b), (rows) % 4 * 4))
#define ROWS_WITH(v, squares)                                                                      \
    _mm256_movemask_ps(                                                                            \
        (__m256)_mm256_cmpgt_epi32((__m256i)((v) & (squares)), _mm256_setzero_si256()))

#include "rules/engine/kernel_body.h"

const Kernels KERNELS_AVX2 = {"AVX2", KERNEL_FUNCTIONS};
#endif
