#include "rules/law/ranged.h"

#include <stdlib.h>

bool ranged_sees(const Ranged *rule, int right, int down) {
    const int range = rule->range;
    const int x = abs(right);
    const int y = abs(down);
    if (x > range || y > range || (x == 0 && y == 0))
        return x + y == 0 && rule->counts_itself;
    switch (rule->shape) {
    case 'N': // von Neumann's diamond
        return x + y <= range;
    case 'C': // a circle that reaches half a square further
        return x * x + y * y <= range * range + range;
    case '2': // a circle
        return x * x + y * y <= range * range;
    case '+':
        return x == 0 || y == 0;
    case 'X':
        return x == y;
    case '*':
        return x == 0 || y == 0 || x == y;
    case '#':
        return x == 1 || y == 1;
    case 'B': // the other colour of a checkerboard
        return (x + y) % 2 == 1;
    case 'D': // the same colour
        return (x + y) % 2 == 0;
    case 'H': // a hexagon
        return abs(right - down) <= range;
    case 'A': // its six spokes
        return x == 0 || y == 0 || right == down;
    case '3': // three of those
        return (x == 0 && down < 0) || (y == 0 && right < 0) || (right == down && down > 0);
    default: // Moore's square
        return true;
    }
}

uint32_t ranged_size(const Ranged *rule) {
    uint32_t size = 0;
    for (int down = -rule->range; down <= rule->range; down++)
        for (int right = -rule->range; right <= rule->range; right++)
            size += ranged_sees(rule, right, down);
    return size;
}

static bool set_has(const CountSet *set, uint32_t count) {
    for (const Interval *interval = set->items; interval < set->items + set->count; interval++)
        if (interval->least <= count && count <= interval->most)
            return true;
    return false;
}

State ranged_next(const Ranged *rule, State state, uint32_t count) {
    if (state == STATE_EMPTY)
        return set_has(&rule->birth, count);
    if (state == 1 && set_has(&rule->survival, count))
        return 1;
    return (State)((state + 1U) % rule->states);
}

bool ranged_equals(const Ranged *a, const Ranged *b) {
    bool same = a->range == b->range && a->shape == b->shape && a->states == b->states;
    const uint32_t neighbours = ranged_size(a) - a->counts_itself;
    for (uint32_t count = 0; same && count <= neighbours; count++)
        for (State state = 0; state <= 1; state++)
            same &= ranged_next(a, state, count + (state && a->counts_itself)) ==
                    ranged_next(b, state, count + (state && b->counts_itself));
    return same;
}
