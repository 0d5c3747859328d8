// Turns a circuit into instructions: it drops the gates that no result needs, and hands each
// slot of the workspace on as soon as its wire has been read for the last time.
#ifndef LIFE_SCHEDULE_H
#define LIFE_SCHEDULE_H

#include "rules/engine/program.h"

// Fills in the program's code, slots and results. Returns false when memory runs out.
bool schedule(const Circuit *circuit, const Wire results[MAX_PLANES], Program *program);

#endif
