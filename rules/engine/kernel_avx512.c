// The kernels for x86 processors with AVX-512.
#include "rules/engine/kernel.h"

#ifdef X86_TARGETS
#include <immintrin.h>

#define LANES 8
#define TARGET __attribute__((target("avx512f,avx512bw,avx512dq,bmi,bmi2")))
#define BITS_OF_HALVES(v) _mm512_movepi16_mask((__m512i)(v))
#define MULTIPLY_LOW_HALVES(a, b) _mm512_mul_epu32((__m512i)(a), (__m512i)(b))
#define LOGIC(function, a, b, c)                                                                   \
    (Vector) _mm512_ternarylogic_epi64((__m512i)(a), (__m512i)(b), (__m512i)(c),                   \
                                       function(0xf0, 0xcc, 0xaa) & 0xff)
#define ROWS_FROM(a, b, rows) _mm512_alignr_epi32((__m512i)(b), (__m512i)(a), rows)
#define ROWS_WITH(v, squares) _mm512_test_epi32_mask((__m512i)(v), (__m512i)(squares))

#include "rules/engine/kernel_body.h"

const Kernels KERNELS_AVX512 = {"AVX-512", KERNEL_FUNCTIONS};
#endif
