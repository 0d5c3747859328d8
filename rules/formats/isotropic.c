#include "rules/formats/isotropic.h"

#include "rules/base/bits.h"
#include "rules/base/compiler.h"
#include "rules/engine/fate.h"

enum { HALF = NEIGHBOURS / 2, MOST_LETTERS = 13 };

static const char *const LETTERS[HALF + 1] = {"", "ce", "ceaikn", "ceaiknjqry", "ceaiknjqrytwz"};

// One arrangement for each of those letters. A count above 4 uses the letter of its empty squares.
#define AT(neighbour) (1U << (neighbour))
static const uint8_t EXAMPLES[HALF + 1][MOST_LETTERS] = {
    {0},
    {AT(NW), AT(N)},
    {AT(NW) | AT(NE), AT(N) | AT(W), AT(NW) | AT(N), AT(W) | AT(E), AT(NW) | AT(E),
     AT(NE) | AT(SW)},
    {
        AT(NW) | AT(NE) | AT(SW), // c
        AT(N) | AT(W) | AT(E),    // e
        AT(NW) | AT(N) | AT(W),   // a
        AT(NW) | AT(N) | AT(NE),  // i
        AT(N) | AT(E) | AT(SW),   // k
        AT(NW) | AT(NE) | AT(W),  // n
        AT(N) | AT(NE) | AT(W),   // j
        AT(N) | AT(NE) | AT(SW),  // q
        AT(NW) | AT(W) | AT(E),   // r
        AT(NW) | AT(E) | AT(SW),  // y
    },
    {
        AT(NW) | AT(NE) | AT(SW) | AT(SE), // c
        AT(N) | AT(W) | AT(E) | AT(S),     // e
        AT(NW) | AT(N) | AT(NE) | AT(W),   // a
        AT(NW) | AT(NE) | AT(W) | AT(E),   // i
        AT(NW) | AT(N) | AT(E) | AT(SW),   // k
        AT(NW) | AT(N) | AT(NE) | AT(SW),  // n
        AT(N) | AT(W) | AT(E) | AT(SW),    // j
        AT(N) | AT(NE) | AT(E) | AT(SW),   // q
        AT(NW) | AT(N) | AT(W) | AT(E),    // r
        AT(NW) | AT(NE) | AT(E) | AT(SW),  // y
        AT(NW) | AT(W) | AT(E) | AT(SW),   // t
        AT(N) | AT(NE) | AT(W) | AT(SW),   // w
        AT(NE) | AT(W) | AT(E) | AT(SW),   // z
    },
};

// Where each neighbour goes in a quarter turn, and in a mirror.
static const Neighbour TURNED[NEIGHBOURS] = {NE, E, SE, N, S, NW, W, SW};
static const Neighbour MIRRORED[NEIGHBOURS] = {NE, N, NW, E, W, SE, S, SW};

static unsigned moved(unsigned arrangement, const Neighbour to[NEIGHBOURS]) {
    unsigned result = 0;
    for (unsigned i = 0; i < NEIGHBOURS; i++)
        result |= ((arrangement >> i) & 1) << to[i];
    return result;
}

const char *isotropic_letters(unsigned count) {
    return LETTERS[MIN(count, NEIGHBOURS - count)];
}

char isotropic_letter(unsigned arrangement) {
    if (bits_count(arrangement) > HALF)
        arrangement ^= ARRANGEMENTS - 1;
    const unsigned count = bits_count(arrangement);
    // Four turns, a look in the mirror, and four more, are all eight symmetries.
    for (unsigned tried = 1;; tried++) {
        const uint8_t *found = memchr(EXAMPLES[count], (int)arrangement, MOST_LETTERS);
        if (found)
            return LETTERS[count][found - EXAMPLES[count]];
        arrangement = moved(arrangement, tried == 4 ? MIRRORED : TURNED);
    }
}
