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

Phrase range_text(Range range) {
    return phrase("%" PRId64 ",%" PRId64 ":%" PRId64 ",%" PRId64, range.first.row + 1,
                  range.first.column + 1, range.last.row + 1, range.last.column + 1);
}
