// The kernels for x86 processors with AVX2.
#include "rules/engine/kernel.h"

#ifdef X86_TARGETS
#include <immintrin.h>

#define LANES 4
#define TARGET __attribute__((target("avx2")))
#define MULTIPLY_LOW_HALVES(a, b) _mm256_mul_epu32((__m256i)(a), (__m256i)(b))

#include "rules/engine/kernel_body.h"

const Kernels KERNELS_AVX2 = {"AVX2", step, hash};
#endif
