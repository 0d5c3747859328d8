// Changes to a board, kept so that they can be taken back. The memory is in proportion to the
// squares that really changed, and is next to nothing where the board was empty.
#ifndef LIFE_JOURNAL_H
#define LIFE_JOURNAL_H

#include "rules/board/board.h"

// NULL is an empty journal. It serves boards of one size.
typedef struct Journal Journal;

// What is painted from now on is one change, with a tag that is not 0. A change in which no square
// changes is not kept, unless `always`. Returns false when memory runs out.
bool journal_open(Journal **journal, const Board *board, uint8_t tag, bool always);

// As board_paint. When memory runs out it cancels the change, and returns false.
bool journal_paint(Journal *journal, Board *board, Point start, uint64_t squares, State state);

// Takes back all of the open change so far.
void journal_cancel(Journal *journal, Board *board);

// Whether a square has changed since journal_open.
bool journal_has_changed(const Journal *journal);

// The tag of the last change, or 0 if there is none.
uint8_t journal_last(const Journal *journal);

// Takes back the last change. There must be one. On the plane that needs memory: see board_check.
void journal_undo(Journal *journal, Board *board);

// Whether those of its changes that were off the board are within reach.
bool journal_keeps_within(const Journal *journal, Range reach);

// Follows a change of laws. If a noted state has no new one (STATE_ANY), it returns false, and the
// journal is good only to be freed.
bool journal_renumber(Journal *journal, const State numbers[STATE_LIMIT]);

// What all the changes have come to on the board, or NULL when memory runs out. Such a journal is
// good only for journal_redo, which makes them again on the board as it was before.
Journal *journal_outcome(const Journal *journal, const Board *board);
void journal_redo(const Journal *outcome, Board *board);

void journal_free(Journal *journal);

#endif
