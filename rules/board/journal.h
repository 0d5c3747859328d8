// Notes what squares held before they are painted, so that they can be restored. The memory is in
// proportion to the squares that really changed, and is next to nothing where the board was empty.
#ifndef LIFE_JOURNAL_H
#define LIFE_JOURNAL_H

#include "rules/board/board.h"

// NULL is an empty journal. It serves boards of one size.
typedef struct Journal Journal;

// Returns how many entries it has. That grows only when a square changes.
size_t journal_length(const Journal *journal);

// Makes its present length one that it can be rewound to. Returns false when memory runs out.
bool journal_mark(Journal **journal);

// Notes a patch, and paints it as board_paint does. The journal must have been marked. When memory
// runs out it returns false, and is to be rewound.
bool journal_paint(Journal *journal, Board *board, Point start, uint64_t squares, State state);

// Restores the squares that were noted since a mark, which stays one. On the plane that needs
// memory: see board_check.
void journal_rewind(Journal *journal, Board *board, size_t mark);

// Whether all the squares that were noted on the plane are within reach.
bool journal_keeps_within(const Journal *journal, Range reach);

// Gives the noted states their numbers under other laws. If one has none (STATE_ANY), it returns
// false, and the journal is good only to be freed.
bool journal_renumber(Journal *journal, const State numbers[STATE_LIMIT]);

// Returns a journal of what the noted squares hold now, or NULL when memory runs out. journal_redo
// paints those on the board as it was before. The board must be of the kind that was painted.
Journal *journal_outcome(const Journal *journal, const Board *board);
void journal_redo(const Journal *outcome, Board *board);

void journal_free(Journal *journal);

#endif
