#include "rules/game/journal.h"

#include "rules/base/memory.h"

_Static_assert(SIDE_LIMIT / WORD_BITS <= UINT16_MAX, "a stripe's number must fit in an Entry");

void journal_open(Journal *journal, Change change) {
    journal->opening = change;
}

static bool note(Journal *journal, Entry entry) {
    Entry *entries =
        array_grow(journal->entries, &journal->capacity, journal->count + 1, sizeof entry);
    if (!entries)
        return false;
    entry.opening = (uint8_t)journal->opening;
    journal->opening = CHANGE_NONE;
    journal->entries = entries;
    entries[journal->count++] = entry;
    return true;
}

bool journal_paint(Journal *journal, Board *board, uint32_t stripe, uint32_t row, uint64_t which,
                   State state) {
    which &= ~board_matching(board, stripe, row, state);
    for (uint64_t rest = which; rest;) {
        Entry entry = {.row = row, .stripe = (uint16_t)stripe};
        entry.which = board_take_alike(board, stripe, row, &rest, &entry.state);
        if (!note(journal, entry)) {
            if (journal->opening == CHANGE_NONE)
                journal_undo(journal, board);
            return false;
        }
    }
    board_paint(board, (Square){row, stripe * WORD_BITS}, which, state);
    return true;
}

Change journal_undo(Journal *journal, Board *board) {
    for (;;) {
        const Entry entry = journal->entries[--journal->count];
        board_paint(board, (Square){entry.row, entry.stripe * (uint32_t)WORD_BITS}, entry.which,
                    entry.state);
        if (entry.opening != CHANGE_NONE)
            return (Change)entry.opening;
    }
}

void journal_renumber(Journal *journal, const State renumbered[STATE_LIMIT]) {
    for (size_t i = 0; i < journal->count; i++) {
        journal->entries[i].state = renumbered[journal->entries[i].state];
        if (journal->entries[i].state == STATE_ANY)
            journal_free(journal);
    }
}

void journal_free(Journal *journal) {
    memory_free(journal->entries);
    *journal = (Journal){0};
}
