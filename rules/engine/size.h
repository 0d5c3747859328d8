// The size of a board and its limits.
#ifndef LIFE_SIZE_H
#define LIFE_SIZE_H

#include "rules/base/report.h"

enum { SIDE_LIMIT = 1000000 };

typedef struct {
    uint32_t rows;
    uint32_t columns;
} Size;

// A square of a board. In the code both count from 0; only the dialogue counts from 1.
typedef struct {
    uint32_t row;
    uint32_t column;
} Square;

// A teletype's page: the board for a random game, and the least for a pattern.
#define TELETYPE_PAGE ((Size){22, 72})

// Makes a size, or reports the limit that it passes.
bool size_make(uint64_t rows, uint64_t columns, const Place *where, const char *at, Size *size);

static inline bool size_equals(Size a, Size b) {
    return a.rows == b.rows && a.columns == b.columns;
}

static inline bool size_holds(Size outer, Size inner) {
    return inner.rows <= outer.rows && inner.columns <= outer.columns;
}

#endif
