#include "rules/views/colour.h"

enum { CUBE = 16, SIDE = 6 };

// After the basic colours, the states stride through the brighter part of the 6 x 6 x 6 colour
// cube, in steps that share no factor with its size.
unsigned colour_number(State state) {
    enum { BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN };
    enum { BRIGHT = 5, STRIDE = 47 };
    static const unsigned BASIC[] = {BLACK, GREEN, RED, YELLOW, CYAN, MAGENTA, BLUE};
    if (state < COUNT_OF(BASIC))
        return BASIC[state];
    const unsigned n = (unsigned)state * STRIDE % (BRIGHT * BRIGHT * BRIGHT);
    const unsigned red = 1 + n / (BRIGHT * BRIGHT);
    const unsigned green = 1 + n / BRIGHT % BRIGHT;
    return CUBE + (red * SIDE + green) * SIDE + 1 + n % BRIGHT;
}

Colour colour_of(const Law *law, State state) {
    static const uint8_t BASIC[] = {0, 255};
    static const uint8_t LEVELS[SIDE] = {0, 95, 135, 175, 215, 255};
    const unsigned n = colour_number(state);
    if (law_colour(law, state).given)
        return law_colour(law, state);
    if (n < BASIC_COLOURS)
        return (Colour){BASIC[n % 2], BASIC[n / 2 % 2], BASIC[n / 4], true};
    return (Colour){LEVELS[(n - CUBE) / SIDE / SIDE], LEVELS[(n - CUBE) / SIDE % SIDE],
                    LEVELS[(n - CUBE) % SIDE], true};
}
