#include "rules/law/golly_rules.h"

#include "rules/base/memory.h"

typedef struct {
    Procedure procedure;
    Lifelike rule;
} Trail;

static State next_with_trail(const Procedure *self, Neighbourhood nine) {
    static const State BORN[HISTORY_STATES] = {1, 1, 1, 3, 3, 5, HISTORY_BOUNDARY};
    static const State DEAD[HISTORY_STATES] = {0, 2, 2, 4, 4, 4, HISTORY_BOUNDARY};
    const Lifelike *rule = &((const Trail *)self)->rule;
    unsigned counters = 0;
    unsigned boundaries = 0;
    for (unsigned i = 0; i < NEIGHBOURS; i++) {
        counters |= (nine.around[i] % 2U) << i;
        boundaries |= (unsigned)(nine.around[i] == HISTORY_BOUNDARY) << i;
    }
    const bool lives = nine.centre % 2 ? rule->survival[counters] && !(boundaries & self->around)
                                       : rule->birth[counters];
    return (lives ? BORN : DEAD)[nine.centre];
}

static void free_trail(Procedure *self) {
    memory_free(self);
}

static bool is_symmetric(const Lifelike *rule, Symmetry way) {
    bool same = arrangement_turned(rule->around, way) == rule->around;
    for (unsigned arrangement = 0; arrangement < ARRANGEMENTS; arrangement++) {
        const unsigned turned = arrangement_turned(arrangement, way);
        same &= rule->birth[arrangement] == rule->birth[turned] &&
                rule->survival[arrangement] == rule->survival[turned];
    }
    return same;
}

Law *history_law(const Lifelike *rule) {
    enum { COST = 25 };
    Trail *trail = memory_alloc(1, sizeof *trail);
    if (!trail)
        return NULL;
    *trail =
        (Trail){{next_with_trail, free_trail, HISTORY_STATES, rule->around, .cost = COST}, *rule};
    for (Symmetry way = 0; way < SYMMETRIES; way++)
        trail->procedure.symmetries |= (Symmetries)(is_symmetric(rule, way) << way);
    return law_of_procedure(&trail->procedure);
}

bool is_history_law(const Law *law) {
    return law_procedure(law) && law_procedure(law)->next == next_with_trail;
}
