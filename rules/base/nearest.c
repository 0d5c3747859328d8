#include "rules/base/nearest.h"

#include "rules/base/compiler.h"

// Names are compared by their first letters, so that a huge word costs no more than a long one.
enum { COMPARED = 32 };

// Costs of the slips. A letter left out is cheapest, since people also shorten names on purpose.
enum { LEFT_OUT = 2, SWAPPED = 2, EXTRA = 3, WRONG = 3 };

static bool same(char a, char b) {
    return to_lower(a) == to_lower(b);
}

// The cheapest slips that turn the first j letters of the name into the first i of the word.
typedef size_t Costs[COMPARED + 1][COMPARED + 1];

static size_t cheapest(Costs cost, const char *word, size_t i, const char *name, size_t j) {
    if (i == 0 || j == 0)
        return i * EXTRA + j * LEFT_OUT;
    const size_t kept = cost[i - 1][j - 1] + (same(word[i - 1], name[j - 1]) ? 0 : WRONG);
    const size_t shifted = MIN(cost[i - 1][j] + EXTRA, cost[i][j - 1] + LEFT_OUT);
    const size_t best = MIN(kept, shifted);
    if (i > 1 && j > 1 && same(word[i - 1], name[j - 2]) && same(word[i - 2], name[j - 1]))
        return MIN(best, cost[i - 2][j - 2] + SWAPPED);
    return best;
}

static size_t distance(Text word, Text name) {
    const size_t typed = MIN(word.length, COMPARED);
    const size_t meant = MIN(name.length, COMPARED);
    Costs cost;
    for (size_t i = 0; i <= typed; i++)
        for (size_t j = 0; j <= meant; j++)
            cost[i][j] = cheapest(cost, word.at, i, name.at, j);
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
