// How much work a question about objects may take. The unit is one counter, stepped once.
#ifndef LIFE_BUDGET_H
#define LIFE_BUDGET_H

#include "rules/engine/plan.h"

// What that unit costs in those of Program.cost.
enum { COUNTER_COST = 50 };

#define NO_BUDGET INT64_MAX

// Start it with the first two.
typedef struct {
    int64_t left;
    Interruption *interruption; // or NULL. It is asked now and then, and empties the budget.
    uint64_t unasked;           // spent since then
} Budget;

// Returns false once the budget is overdrawn.
static inline bool budget_spend(Budget *budget, size_t work) {
    enum { PATIENCE = 1 << 21 };
    budget->left -= (int64_t)work;
    budget->unasked += work;
    if (budget->unasked > PATIENCE) {
        budget->unasked = 0;
        if (is_interrupted(budget->interruption))
            budget->left = -1;
    }
    return budget->left >= 0;
}

typedef enum {
    VERDICT_YES,
    VERDICT_NO,
    VERDICT_UNKNOWN, // the budget ran out
    VERDICT_NO_MEMORY,
} Verdict;

static inline Verdict verdict_negated(Verdict verdict) {
    if (verdict == VERDICT_YES)
        return VERDICT_NO;
    return verdict == VERDICT_NO ? VERDICT_YES : verdict;
}

#endif
