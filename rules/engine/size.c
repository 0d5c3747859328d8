#include "rules/engine/size.h"

#include <inttypes.h>

#define SQUARE_LIMIT (UINT64_C(1) << 32)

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
    *size = (Size){(uint32_t)rows, (uint32_t)columns};
    return true;
}
