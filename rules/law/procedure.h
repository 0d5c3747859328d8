// A third way to make a law: a function that is simply asked. Golly's tables and trees are such,
// and the History rules. Each starts with a Procedure.
#ifndef LIFE_PROCEDURE_H
#define LIFE_PROCEDURE_H

#include "rules/law/state.h"

typedef struct Procedure Procedure;

struct Procedure {
    State (*next)(const Procedure *self, Neighbourhood nine);
    void (*free)(Procedure *self);
    unsigned states;
    unsigned around;       // the arrangement of the neighbours that it looks at
    Symmetries symmetries; // that it is known to have
    uint64_t cost;         // of asking it once, roughly, in nanoseconds

    // For a table: the line of its file that decides, or 0 if none matches. Otherwise NULL.
    uint32_t (*cite)(const Procedure *self, Neighbourhood nine);
};

// These two ask about every nine squares, and give "no" unless that is done in a moment.

// Gives the one state whose places among the neighbours decide what `centre` becomes, or STATE_ANY.
State procedure_watched(const Procedure *procedure, State centre);
bool procedure_is_symmetric(const Procedure *procedure, Symmetry way);

#endif
