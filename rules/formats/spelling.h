// The pieces that several writers share.
#ifndef LIFE_SPELLING_H
#define LIFE_SPELLING_H

#include <stdio.h>

#include "rules/base/notes.h"

// The longest line of RLE. Other formats keep to it where they can.
enum { LINE_LIMIT = 70 };

// A count and its letters, as in "12o". A count of 1 is left out.
typedef struct {
    char text[sizeof "4294967295pA"];
    size_t length;
} RunText;

RunText spell_run(uint32_t count, const char *letters);

// A symbol between single quotes, as scripts and lists read it.
typedef struct {
    char text[sizeof "'\\''"];
} SymbolText;

SymbolText spell_symbol(char symbol);

typedef struct {
    const char *prefixes[NOTE_KINDS];
    bool wrapped;         // whether lines must keep within LINE_LIMIT
    bool for_spreadsheet; // whether a spreadsheet may open it
} NoteStyle;

// Whatever a note holds, it stays a comment: it can set no edge, and start no formula.
void spell_notes(FILE *out, const Notes *notes, NoteStyle style);

#endif
