#include "rules/law/procedure.h"

#include "rules/base/basics.h"

static bool is_small(const Procedure *procedure) {
    const double moment = 5e7;
    double cost = (double)procedure->cost * procedure->states;
    for (unsigned i = 0; i < bits_count(procedure->around); i++)
        cost *= procedure->states;
    return cost < moment;
}

// Counts through the neighbours that matter, as an odometer does. False when they are all 0 again.
static bool turn_over(const Procedure *procedure, Neighbourhood *nine) {
    for (unsigned rest = procedure->around; rest; rest &= rest - 1) {
        State *const state = &nine->around[bits_lowest(rest)];
        *state = (State)((*state + 1U) % procedure->states);
        if (*state != STATE_EMPTY)
            return true;
    }
    return false;
}

static bool watches(const Procedure *procedure, State centre, State watched) {
    Neighbourhood nine = {.centre = centre};
    do {
        Neighbourhood plain = nine;
        for (unsigned i = 0; i < NEIGHBOURS; i++)
            plain.around[i] = nine.around[i] == watched ? watched : state_other_than(watched);
        if (procedure->next(procedure, nine) != procedure->next(procedure, plain))
            return false;
    } while (turn_over(procedure, &nine));
    return true;
}

State procedure_watched(const Procedure *procedure, State centre) {
    for (State watched = 0; watched < procedure->states && is_small(procedure); watched++)
        if (watches(procedure, centre, watched))
            return watched;
    return STATE_ANY;
}

bool procedure_is_symmetric(const Procedure *procedure, Symmetry way) {
    if (!is_small(procedure) || (arrangement_turned(procedure->around, way) & ~procedure->around))
        return false;
    for (Neighbourhood nine = {0}; nine.centre < procedure->states; nine.centre++) {
        do {
            if (procedure->next(procedure, nine) !=
                procedure->next(procedure, neighbourhood_turned(nine, way)))
                return false;
        } while (turn_over(procedure, &nine));
    }
    return true;
}
