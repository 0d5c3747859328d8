#include "rules/board/symmetry.h"

// Each of these is a set with one way in it.
enum {
    TOP_TO_BOTTOM = 1 << NEGATE_ROW,
    LEFT_TO_RIGHT = 1 << NEGATE_COLUMN,
    HALF_TURN = 1 << (NEGATE_ROW | NEGATE_COLUMN),
    DIAGONAL = 1 << TRANSPOSE,
    CLOCKWISE = 1 << (TRANSPOSE | NEGATE_ROW),
    ANTICLOCKWISE = 1 << (TRANSPOSE | NEGATE_COLUMN),
    ANTIDIAGONAL = 1 << (TRANSPOSE | NEGATE_ROW | NEGATE_COLUMN),
};

// The ten groups of the square. A name stands for the first that has it.
static const struct {
    const char *name;
    Symmetries group;
} GROUPS[] = {
    {"C1", NO_SYMMETRY},
    {"C2", NO_SYMMETRY | HALF_TURN},
    {"C4", NO_SYMMETRY | HALF_TURN | CLOCKWISE | ANTICLOCKWISE},
    {"D2+", NO_SYMMETRY | LEFT_TO_RIGHT},
    {"D2+", NO_SYMMETRY | TOP_TO_BOTTOM},
    {"D2X", NO_SYMMETRY | DIAGONAL},
    {"D2X", NO_SYMMETRY | ANTIDIAGONAL},
    {"D4+", NO_SYMMETRY | HALF_TURN | LEFT_TO_RIGHT | TOP_TO_BOTTOM},
    {"D4X", NO_SYMMETRY | HALF_TURN | DIAGONAL | ANTIDIAGONAL},
    {"D8", OF_SQUARE},
};

static bool is_mirror(Symmetry way) {
    return bits_count(way % SIXTH_TURN) % 2;
}

Phrase symmetry_name(Symmetries group) {
    for (size_t i = 0; i < COUNT_OF(GROUPS); i++)
        if (GROUPS[i].group == group)
            return phrase("%s", GROUPS[i].name);
    bool mirrors = false;
    for (uint64_t rest = group; rest; rest &= rest - 1)
        mirrors |= is_mirror(bits_lowest(rest));
    return phrase("%c%u", mirrors ? 'D' : 'C', bits_count(group));
}

bool symmetry_parse(Text name, const Place *where, Symmetries *group) {
    for (size_t i = 0; i < COUNT_OF(GROUPS); i++) {
        *group = GROUPS[i].group;
        if (text_is(name, GROUPS[i].name))
            return true;
    }
    return fail(where, name.at, "expected C1, C2, C4, D2+, D2X, D4+, D4X or D8, found %s",
                quote_found(name).text);
}

bool symmetry_check_size(Symmetries group, Size size, const Place *where) {
    if (group >> TRANSPOSE && size.rows != size.columns)
        return fail(where, NULL, "the symmetry %s needs a square board, and this one is %s",
                    symmetry_name(group).text, size_text(size).text);
    return true;
}

Symmetry symmetry_of_turns(bool flipped, unsigned quarters) {
    static const Symmetry TURNS[] = {0, TRANSPOSE | NEGATE_ROW, NEGATE_ROW | NEGATE_COLUMN,
                                     TRANSPOSE | NEGATE_COLUMN};
    return TURNS[quarters % COUNT_OF(TURNS)] ^ (flipped ? NEGATE_COLUMN : 0);
}

Point symmetry_first_image(Symmetries group, Size size, Point square) {
    Point first = square;
    for (uint64_t rest = group; rest; rest &= rest - 1) {
        const Point image = square_turned(square, size, bits_lowest(rest));
        first = point_precedes(image, first) ? image : first;
    }
    return first;
}

// Gives each square the draw of its first image, in a series of its own. Just one draw of `random`
// seeds that, and it is taken at the end of the board.
bool symmetry_next_patch(Symmetries group, Random *random, Size size, Chance chance, Patch *patch) {
    if (group <= NO_SYMMETRY)
        return scatter_next_patch(random, size, chance, patch);
    Random ahead = *random;
    const uint64_t seed = random_next(&ahead);
    if (!scatter_next_patch(&ahead, size, 0, patch)) {
        *random = ahead;
        return false;
    }
    for (unsigned i = 0; i < patch->width; i++) {
        const Point first =
            symmetry_first_image(group, size, point_plus(patch->start, (Point){0, i}));
        Random own = {seed, (uint64_t)(first.row * size.columns + first.column)};
        patch->squares |= (uint64_t)(random_next(&own) >> 32 < chance) << i;
    }
    return true;
}
