// The squares of a bounded board as bytes, quickly.
#ifndef LIFE_PALETTE_H
#define LIFE_PALETTE_H

#include "rules/board/board.h"

// The byte for each state of one board.
typedef struct {
    char bytes[STATE_LIMIT];
    uint64_t table[256];
} Palette;

void palette_init(Palette *palette, const Board *board, const char *bytes, unsigned states);

enum { RENDER_SPARE = 128 };

// Writes a byte for each of `length` squares of a row. It may spoil RENDER_SPARE bytes after them.
void board_render(const Board *board, const Palette *palette, Point start, size_t length,
                  char *out);

#endif
