#define QUICK_BUILD 1 // these kernels are tried for their results, and not for their speed
#include "tests/unit/other_widths.h"

#define LANES 1
#define TARGET
#include "rules/engine/kernel_body.h"

const Kernels KERNELS_ONE_WORD = {"one word", KERNEL_FUNCTIONS};
