// A scout plays a copy of a game on the plane, ahead of the game itself, to find the first
// generation that is settled before anyone has seen a later one.
#ifndef LIFE_SCOUT_H
#define LIFE_SCOUT_H

#include "rules/engine/run.h"

#define NEVER_SETTLED UINT64_MAX

typedef struct Scout Scout;

typedef struct {
    uint64_t cleared; // play may show the generations before this one: UINT64_MAX in the last news
    uint64_t likely;  // and those up to this one are probably not settled either
    uint64_t work;    // that the scout has done, in the units of Program.cost

    uint64_t settled; // the first generation that is, with objects that part; or NEVER_SETTLED
    uint64_t staying;
    uint64_t leaving;
    bool may_grow; // whether the game may end GROWING before that
} News;

// Failures are reported at `where`, now or later. The law must outlast the scout.
Scout *scout_start(const World *world, uint64_t generation, const Plan *plan, const Place *where);
void scout_free(Scout *scout);

// Works a little towards clearing generation `goal`, for a game that has done so much work itself.
// False if it fails.
bool scout_go(Scout *scout, uint64_t goal, uint64_t played);

const News *scout_news(const Scout *scout);

// Once it has found the settled generation, gives up its board: that of the one before, unless the
// game started settled. After that the scout can only be freed.
Board *scout_take_board(Scout *scout, uint64_t *generation);

#endif
