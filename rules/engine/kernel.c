#include "rules/engine/kernel.h"

#include "rules/base/memory.h"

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
#endif

#include "rules/engine/kernel_body.h"

const Kernels KERNELS_PORTABLE = {"portable", step, hash, gains};

const Kernels *kernels_available(unsigned number) {
#ifdef KERNELS_FOR_X86
    if (__builtin_cpu_supports("avx512f") && number-- == 0)
        return &KERNELS_AVX512;
    if (__builtin_cpu_supports("avx2") && number-- == 0)
        return &KERNELS_AVX2;
#endif
    return number == 0 ? &KERNELS_PORTABLE : NULL;
}

bool workspace_init(Workspace *workspace, const Program *program) {
    if (program->method != METHOD_CIRCUIT)
        return true;
    // A vector's worth at the end is for reading one row down from the last slot.
    workspace->words =
        board_take_words((size_t)slot_offset(program->slots) + MAX_LANES, &workspace->memory);
    if (workspace->words)
        memset(workspace->words + slot_offset(WIRE_TRUE), 0xff, SLOT_WORDS * sizeof(uint64_t));
    return workspace->words != NULL;
}

void workspace_free(Workspace *workspace) {
    memory_free(workspace->memory);
    *workspace = (Workspace){0};
}
