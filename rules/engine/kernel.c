#include "rules/engine/kernel.h"

#include "rules/base/memory.h"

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
