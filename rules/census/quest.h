// A quest: a run that knows every ending. On the plane it has a scout beside it, for SETTLED.
// The functions are those of run.h.
#ifndef LIFE_QUEST_H
#define LIFE_QUEST_H

#include "rules/engine/run.h"

typedef struct Quest Quest;

Quest *quest_start(World *world, uint64_t generation, const Plan *plan, const Place *where);
void quest_free(Quest *quest);

// While it is BUSY, the world may be given another board, of a later or an earlier generation.
Outcome quest_to(Quest *quest, uint64_t goal);
bool quest_halt(Quest *quest);
void quest_want_turnover(Quest *quest, bool wanted);

// For these two the quest may be NULL. The run is good until the next quest_to.
Run *quest_run(const Quest *quest);
Findings quest_findings(const Quest *quest);

#endif
