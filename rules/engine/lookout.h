// Watches a field for the endings of the plane: extinction, a generation that is an earlier one in
// place or moved, and growth.
#ifndef LIFE_LOOKOUT_H
#define LIFE_LOOKOUT_H

#include "rules/engine/field.h"
#include "rules/engine/plan.h"

typedef struct Lookout Lookout;

// The field must be at age 0, which is this generation, and is watched for what `kind` says. NULL
// when memory runs out.
Lookout *lookout_new(Field *field, Tree *tree, Root root, uint64_t generation, RunKind kind);
void lookout_free(Lookout *lookout);

// To be called for each generation, and again for as long as it gives OUTCOME_BUSY. It takes what
// it does from `effort`. OUTCOME_FAILED means that memory ran out, and has not been reported.
Outcome lookout_judge(Lookout *lookout, int64_t *effort, Findings *findings);

#endif
