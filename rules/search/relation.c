#include "rules/search/relation.h"

// Reads the outputs off the law, and fills the table from more knowledge to less. A literal is
// ruled out if it is so whichever value the first unknown variable has, and that one's own values
// are ruled out if they are impossible.
void relation_init(Relation *relation, const Law *law) {
    bool *const outputs = relation->outputs;
    uint32_t *const table = relation->ruled_out;
    for (unsigned index = 0; index < COUNT_OF(relation->outputs); index++) {
        Neighbourhood nine = {.centre = index >> INPUTS / 2 & 1};
        for (Neighbour i = 0; i < NEIGHBOURS; i++)
            nine.around[i] = index >> neighbour_place(i) & 1;
        outputs[index] = law_next(law, nine) != STATE_EMPTY;
    }
    for (unsigned knowledge = KNOWLEDGE_STATES; knowledge-- > 0;) {
        unsigned i = 0;
        unsigned values = 0;
        for (unsigned rest = knowledge; i < LINK_SIZE && rest % 3 != 0; rest /= 3, i++)
            values |= (rest % 3 - 1) << i;
        if (i == LINK_SIZE) {
            table[knowledge] = outputs[values % (1 << INPUTS)] == values >> INPUTS ? 0 : IMPOSSIBLE;
            continue;
        }
        const uint32_t if_false = table[knowledge + knowledge_of(i, false)];
        const uint32_t if_true = table[knowledge + knowledge_of(i, true)];
        table[knowledge] = (if_false & if_true) | (uint32_t)(if_false == IMPOSSIBLE) << 2 * i |
                           (uint32_t)(if_true == IMPOSSIBLE) << (2 * i + 1);
    }
}
