// GOTO and BACK. A journey plays a copy of the game, from the nearest moment that the timeline has,
// and makes each edit again on the way. So until it arrives, the game is as it was.
#ifndef LIFE_JOURNEY_H
#define LIFE_JOURNEY_H

#include "rules/game/game.h"

typedef struct Journey Journey;

// To the plan's stop. Failures are reported at `where`, now or later.
Journey *journey_start(Game *game, const Plan *plan, const Place *where);

// The game must not be changed or played before this.
void journey_free(Journey *journey);

// Goes a little further. With OUTCOME_ARRIVED the game is there, and with OUTCOME_LIMIT as near to
// it as the board allows.
Outcome journey_on(Journey *journey);

// The generation that it has reached, and the run that has played it, or NULL.
uint64_t journey_progress(const Journey *journey);
Run *journey_run(const Journey *journey);

#endif
