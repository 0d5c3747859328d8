// The kernels at widths that this processor or compiler might not otherwise run, built from
// plain instructions.
#ifndef LIFE_OTHER_WIDTHS_H
#define LIFE_OTHER_WIDTHS_H

#include "rules/engine/kernel.h"

extern const Kernels KERNELS_ONE_WORD, KERNELS_EIGHT_WORDS;

#endif
