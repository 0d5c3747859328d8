#include "rules/base/nearest.h"

#include "rules/base/compiler.h"

// Names are compared by their first letters, so that a huge word costs no more than a long one.
enum { COMPARED = 32 };

// Costs of the slips. A letter left out is cheapest, since people also shorten names on purpose.
enum { LEFT_OUT = 2, SWAPPED = 2, EXTRA = 3, WRONG = 3 };

static bool same(char a, char b) {
    return to_lower(a) == to_lower(b);
}

// The cheapest series of slips that turns `name` into `word`.
static size_t distance(Text word, Text name) {
    const size_t typed = MIN(word.length, COMPARED);
    const size_t meant = MIN(name.length, COMPARED);
    size_t cost[COMPARED + 1][COMPARED + 1];
    for (size_t i = 0; i <= typed; i++) {
        for (size_t j = 0; j <= meant; j++) {
            size_t best = i * EXTRA + j * LEFT_OUT;
            if (i > 0 && j > 0) {
                best = MIN(cost[i - 1][j] + EXTRA, cost[i][j - 1] + LEFT_OUT);
                const size_t slip = same(word.at[i - 1], name.at[j - 1]) ? 0 : WRONG;
                best = MIN(best, cost[i - 1][j - 1] + slip);
            }
            if (i > 1 && j > 1 && same(word.at[i - 1], name.at[j - 2]) &&
                same(word.at[i - 2], name.at[j - 1]))
                best = MIN(best, cost[i - 2][j - 2] + SWAPPED);
            cost[i][j] = best;
        }
    }
    return cost[typed][meant];
}

Nearest nearest_to(Text word) {
    return (Nearest){.word = word, .best = text_of(""), .distance = SIZE_MAX};
}

void nearest_offer(Nearest *nearest, Text name) {
    const size_t offered = distance(nearest->word, name);
    if (offered < nearest->distance) {
        nearest->best = name;
        nearest->distance = offered;
    }
}
