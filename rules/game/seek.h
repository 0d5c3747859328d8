// GOTO and BACK. A seek is a run that plays a copy of the game, from the nearest moment that the
// timeline has, and makes each edit again on the way. So until it arrives, the game is as it was.
#ifndef LIFE_SEEK_H
#define LIFE_SEEK_H

#include "rules/game/game.h"

// Starts a seek for the plan's stop, which is the only goal that it may be given. When it is DONE
// the game is there, or with ENDING_LIMIT as near as the board allows. The game must not be changed
// or played until it has been freed.
Run *seek_start(Game *game, const Plan *plan, const Place *where);

#endif
