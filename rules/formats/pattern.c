#include "rules/formats/pattern.h"

#include "rules/base/memory.h"

static bool extend(Pattern *pattern, Point first, Point last, const Place *where) {
    if (pattern->count > 0) {
        first =
            (Point){MIN(first.row, pattern->first.row), MIN(first.column, pattern->first.column)};
        last = (Point){MAX(last.row, pattern->last.row), MAX(last.column, pattern->last.column)};
    }
    pattern->first = first;
    pattern->last = last;
    return size_make((uint64_t)(last.row - first.row + 1),
                     (uint64_t)(last.column - first.column + 1), where, NULL, &pattern->size);
}

// Formats that give a square at a time would otherwise need a mark for each.
static bool join_last(Pattern *pattern, Mark mark) {
    Mark *last = &pattern->marks[pattern->count - 1];
    const int32_t shift = mark.column - last->column;
    if (mark.row != last->row || mark.state != last->state || mark.words + last->words != 2 ||
        shift < 0 || (unsigned)shift + bits_highest(mark.bits) >= WORD_BITS)
        return false;
    last->bits |= mark.bits << shift;
    return true;
}

bool pattern_add(Pattern *pattern, Point at, uint64_t bits, uint64_t words, State state,
                 const Place *where) {
    // With its first bit set, a mark starts within the bounding box, and so on the board.
    at.column += bits_lowest(bits);
    bits >>= bits_lowest(bits);
    const int64_t last = at.column + (int64_t)((words - 1) * WORD_BITS + bits_highest(bits));
    if (!extend(pattern, at, (Point){at.row, last}, where))
        return false;
    if (pattern->count == 0)
        pattern->base = at;
    const Mark mark = {bits, (int32_t)(at.row - pattern->base.row),
                       (int32_t)(at.column - pattern->base.column), (uint16_t)words, state};
    if (pattern->count > 0 && join_last(pattern, mark))
        return true;
    Mark *marks = array_grow(pattern->marks, &pattern->capacity, pattern->count + 1, sizeof mark);
    if (!marks)
        return fail_memory(where);
    pattern->marks = marks;
    marks[pattern->count++] = mark;
    return true;
}

bool pattern_add_row(Pattern *pattern, Point at, Text row, const Place *where) {
    for (size_t start = 0; start < row.length; start += WORD_BITS, at.column += WORD_BITS) {
        uint64_t bits = 0;
        for (size_t i = start; i < MIN(start + WORD_BITS, row.length); i++) {
            const bool counter = row.at[i] == 'O' || row.at[i] == '*';
            if (!counter && row.at[i] != '.') {
                text_skip(&row, i);
                return fail(where, row.at, "expected \".\", \"O\" or \"*\" in a row, found %s",
                            quote(row).text);
            }
            bits |= (uint64_t)counter << (i - start);
        }
        if (bits && !pattern_add(pattern, at, bits, 1, 1, where))
            return false;
    }
    return true;
}

void pattern_draw(const Pattern *pattern, Board *board, Square corner) {
    const int64_t down = corner.row + (pattern->base.row - pattern->first.row);
    const int64_t across = corner.column + (pattern->base.column - pattern->first.column);
    for (size_t i = 0; i < pattern->count; i++) {
        const Mark mark = pattern->marks[i];
        Square at = {(uint32_t)(down + mark.row), (uint32_t)(across + mark.column)};
        for (unsigned word = 0; word < mark.words; word++, at.column += WORD_BITS)
            board_paint(board, at, mark.bits, mark.state);
    }
}

void pattern_free(Pattern *pattern) {
    memory_free(pattern->marks);
    law_release(pattern->law);
    notes_free(&pattern->notes);
    *pattern = (Pattern){0};
}
