// Changes to a board, kept so that they can be taken back. Only the squares that really changed
// are noted, a word at a time, so the memory is in proportion to the change.
#ifndef LIFE_JOURNAL_H
#define LIFE_JOURNAL_H

#include "rules/engine/board.h"

// What the first entry of a change tells of it. The other entries have CHANGE_NONE.
typedef enum { CHANGE_NONE, CHANGE_OF_BOARD, CHANGE_OF_BOARD_AND_EDGE } Change;

// The squares `which` of one word held `state`.
typedef struct {
    uint64_t which;
    uint32_t row;
    uint16_t stripe;
    State state;
    uint8_t opening; // a Change
} Entry;

// All zeros is an empty journal.
typedef struct {
    Entry *entries;
    size_t count;
    size_t capacity;
    Change opening; // for the next entry
} Journal;

// What is painted from now on is one change.
void journal_open(Journal *journal, Change change);

// As board_paint, for one word. When memory runs out it takes back the whole open change.
bool journal_paint(Journal *journal, Board *board, uint32_t stripe, uint32_t row, uint64_t which,
                   State state);

// Takes back the last change, and tells what it was. There must be one.
Change journal_undo(Journal *journal, Board *board);

// Follows a change of laws. If a noted state has no new one (STATE_ANY), all is forgotten.
void journal_renumber(Journal *journal, const State renumbered[STATE_LIMIT]);

void journal_free(Journal *journal);

#endif
