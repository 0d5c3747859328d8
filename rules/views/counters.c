#include "rules/views/counters.h"

#include <inttypes.h>

enum { LINE_WIDTH = 72 };

// A bare 0,0 would end the list, so on the plane that square is given as a range.
static Phrase cell_text(const Law *law, Point square, State state) {
    const Phrase pair = phrase("%" PRId64 ",%" PRId64, square.row + 1, square.column + 1);
    if (state != law_live(law))
        return phrase("%s,%s", pair.text, quote_symbol(law_symbols(law)[state]).text);
    return point_equals(square, (Point){-1, -1}) ? (Phrase){"0,0:0,0"} : pair;
}

void counters_write(const World *world, Output *out) {
    const Range range = board_range(world->board);
    size_t width = 0;
    for (Span span = {0}; output_next_span(out, world->board, range, &span);) {
        for (int64_t i = 0; i < span.length && !output_is_too_long(out); i++) {
            const Phrase cell =
                cell_text(world->law, (Point){span.start.row, span.start.column + i}, span.state);
            const bool fits = width + 1 + strlen(cell.text) <= LINE_WIDTH;
            if (width > 0)
                output_string(out, fits ? " " : "\n");
            output_string(out, cell.text);
            width = (fits && width > 0 ? width + 1 : 0) + strlen(cell.text);
        }
    }
    if (width > 0)
        output_string(out, "\n");
}
