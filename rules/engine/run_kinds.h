// What the run on a board and the run on the plane have in common. Each starts with a Run.
#ifndef LIFE_RUN_KINDS_H
#define LIFE_RUN_KINDS_H

#include "rules/engine/plan.h"

// All but `size` are the functions of run.h. Even if `begin` fails, `finish` is called.
typedef struct {
    size_t size;
    bool (*begin)(Run *run, World *world);
    Outcome (*go_to)(Run *run, uint64_t goal);
    bool (*halt)(Run *run);
    uint64_t (*progress)(const Run *run);
    Turnover (*turnover)(Run *run);
    void (*finish)(Run *run);
} RunMethods;

extern const RunMethods BOARD_RUN, PLANE_RUN;

struct Run {
    const RunMethods *methods;
    RunKind kind;
    bool turnover;
    Tuning tuning;
    Place place;
    uint64_t generation; // that the board has
    int64_t effort;      // left before the next OUTCOME_BUSY
    Findings findings;
    uint64_t work;   // all the effort so far
    uint64_t memory; // its share of the tuning's
};

#endif
