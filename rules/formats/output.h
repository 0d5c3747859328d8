// What a format writes to. It counts the bytes, since a file that is longer than the limit on input
// would never open again.
#ifndef LIFE_OUTPUT_H
#define LIFE_OUTPUT_H

#include <stdio.h>

#include "rules/base/source.h"
#include "rules/board/board.h"

typedef struct {
    FILE *file;  // NULL to count alone
    bool stream; // whether it is not a file on a disk, and so may end at a terminal
    uint64_t bytes;
    bool out_of_memory;
    Place place; // of the command, which may be cancelled
} Output;

static inline bool output_is_too_long(const Output *out) {
    return out->bytes > SOURCE_LIMIT;
}

void output_text(Output *out, Text text);
void output_string(Output *out, const char *string);
void output_repeat(Output *out, char c, int64_t count);
PRINTF_LIKE(2, 3) void output_format(Output *out, const char *format, ...);

// Adds text that is bound for a stream. What a terminal might obey is escaped, but for tabs and
// line ends.
bool buffer_add_escaped(Buffer *buffer, Text text);

// Gives the board's next span to write. There is none once the output is too long or is cancelled.
static inline bool output_next_span(const Output *out, const Board *board, Range range,
                                    Span *span) {
    return !output_is_too_long(out) && !is_cancelled(&out->place) &&
           board_next_span(board, range, span);
}

#endif
