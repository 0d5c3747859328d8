#include "rules/board/geometry.h"

#include <inttypes.h>

bool size_make(uint64_t rows, uint64_t columns, const Place *where, const char *at, Size *size) {
    if (rows == 0 || columns == 0)
        return fail(where, at, "a board needs at least 1 row and 1 column");
    if (rows > SIDE_LIMIT || columns > SIDE_LIMIT)
        return fail(where, at, "too many %s: the limit is %d",
                    rows > SIDE_LIMIT ? "rows" : "columns", SIDE_LIMIT);
    if (rows * columns > SQUARE_LIMIT)
        return fail(where, at,
                    "%" PRIu64 " rows by %" PRIu64 " columns is too many squares: the limit is "
                    "2^32 = %" PRIu64,
                    rows, columns, SQUARE_LIMIT);
    *size = (Size){(int64_t)rows, (int64_t)columns};
    return true;
}

Phrase population_text(Population population) {
    size_t length = 1;
    for (Population rest = population; rest >= 10; rest /= 10)
        length++;
    Phrase digits = {""};
    for (; length > 0; population /= 10)
        digits.text[--length] = (char)('0' + (int)(population % 10));
    return digits;
}

Phrase size_text(Size size) {
    return phrase("%" PRId64 ",%" PRId64, size.rows, size.columns);
}

const char *edge_name(Edge edge) {
    static const char *const NAMES[] = {[EDGE_NONE] = "",
                                        [EDGE_STOP] = "stop",
                                        [EDGE_DEAD] = "dead",
                                        [EDGE_WRAP] = "wrap",
                                        [EDGE_ENDLESS] = "endless"};
    return NAMES[edge];
}

bool edge_parse(Text name, const Place *where, Edge *edge) {
    if (name.length == 0)
        return fail(where, name.at, "expected an edge: stop, dead, wrap or endless");
    Nearest nearest = nearest_to(name);
    for (Edge known = EDGE_STOP; known <= EDGE_ENDLESS; known++) {
        if (text_is(name, edge_name(known)) ||
            (known == EDGE_ENDLESS && text_is(name, "infinite"))) {
            *edge = known;
            return true;
        }
        nearest_offer(&nearest, text_of(edge_name(known)));
    }
    return fail(where, name.at, "the edge is stop, dead, wrap or endless, not %s%s",
                quote(name).text, nearest_hint(nearest).text);
}

bool edge_in_comment(Text comment, Text *name) {
    if (!text_is(text_trim(text_until(&comment, ':')), "edge"))
        return false;
    *name = text_word(&comment);
    return name->length > 0 && text_trim(comment).length == 0;
}
