#include "rules/board/journal.h"

#include "rules/base/memory.h"
#include "rules/board/plane.h"
#include "rules/board/storage.h"

// The squares `which` of one word held `state`. With STATE_ANY, that word's whole tile was empty.
//
// A square of the plane does not fit here. So its entry has the stripe FAR, and comes after two
// that have the state FAR_PLACE, with the row and the column in `which`.
typedef struct {
    uint64_t which;
    uint32_t row;
    uint16_t stripe;
    State state;
    uint8_t tag; // in the first entry of a change; 0 in the others
} Entry;

enum { FAR = UINT16_MAX, FAR_PLACE = STATE_LIMIT };

_Static_assert(SIDE_LIMIT / WORD_BITS < FAR, "a stripe's number must fit in an Entry");

struct Journal {
    Entry *entries;
    size_t count;
    size_t capacity;
    uint8_t next_tag; // for the next entry
    TileSet fresh;    // the tiles that the open change found empty; they need no more entries
    bool any_fresh;
};

static bool add_entry(Journal *journal, Entry entry) {
    Entry *entries =
        array_grow(journal->entries, &journal->capacity, journal->count + 1, sizeof entry);
    if (!entries)
        return false;
    entry.tag = journal->next_tag;
    journal->next_tag = 0;
    journal->entries = entries;
    entries[journal->count++] = entry;
    return true;
}

static void begin_change(Journal *journal, uint8_t tag) {
    for (TileRun run = {0}; journal->any_fresh && tiles_next(&journal->fresh, &run);)
        tiles_remove(&journal->fresh, run);
    journal->any_fresh = false;
    journal->next_tag = tag;
}

bool journal_open(Journal **journal, const Board *board, uint8_t tag, bool always) {
    if (!*journal)
        *journal = memory_alloc(1, sizeof **journal);
    Journal *opened = *journal;
    if (!opened)
        return false;
    if (!board->plane && !opened->fresh.words &&
        !tiles_init(&opened->fresh, board->stripes, board->bands))
        return false;
    begin_change(opened, tag);
    if (always)
        return add_entry(opened, (Entry){0});
    return true;
}

// Notes what the squares `which` of one word hold.
static bool note_squares(Journal *journal, const Board *board, uint32_t stripe, uint32_t row,
                         uint64_t which) {
    for (Entry entry = {.row = row, .stripe = (uint16_t)stripe}; which;) {
        entry.which = board_take_alike(board, stripe, row, &which, &entry.state);
        if (!add_entry(journal, entry))
            return false;
    }
    return true;
}

// The same, but only as far as is needed to take back giving them `state`.
static bool note_word(Journal *journal, const Board *board, uint32_t stripe, uint32_t row,
                      uint64_t which, State state) {
    const uint32_t band = row / TILE_ROWS;
    if (which == 0 || tiles_has(&journal->fresh, stripe, band))
        return true;
    which &= ~board_matching(board, stripe, row, state);
    if (which == 0 || tiles_has(&board->used, stripe, band))
        return note_squares(journal, board, stripe, row, which);
    tiles_add(&journal->fresh, stripe, band, 1);
    journal->any_fresh = true;
    return add_entry(journal, (Entry){.row = row, .stripe = (uint16_t)stripe, .state = STATE_ANY});
}

static bool note_patch(Journal *journal, const Board *board, Point start, uint64_t squares,
                       State state) {
    const uint32_t row = (uint32_t)start.row;
    const uint32_t stripe = (uint32_t)start.column / WORD_BITS;
    const unsigned shift = (uint32_t)start.column % WORD_BITS;
    const uint64_t overhang = shift ? squares >> (WORD_BITS - shift) : 0;
    return note_word(journal, board, stripe, row, squares << shift, state) &&
           note_word(journal, board, stripe + 1, row, overhang, state);
}

static bool note_far_patch(Journal *journal, Plane *plane, Point start, uint64_t squares,
                           State state) {
    for (Entry entry = {.stripe = FAR}; squares; squares &= ~entry.which) {
        entry.which = squares & plane_alike(plane, start, bits_lowest(squares), &entry.state);
        if (entry.state != state &&
            !(add_entry(journal, (Entry){(uint64_t)start.row, .state = FAR_PLACE}) &&
              add_entry(journal, (Entry){(uint64_t)start.column, .state = FAR_PLACE}) &&
              add_entry(journal, entry)))
            return false;
    }
    return true;
}

bool journal_paint(Journal *journal, Board *board, Point start, uint64_t squares, State state) {
    if (board->plane ? note_far_patch(journal, board->plane, start, squares, state)
                     : note_patch(journal, board, start, squares, state)) {
        board_paint(board, start, squares, state);
        if (board_check(board, SILENTLY))
            return true;
    }
    journal_cancel(journal, board);
    return false;
}

void journal_cancel(Journal *journal, Board *board) {
    uint8_t tag = journal->next_tag;
    if (tag == 0) {
        tag = journal_last(journal);
        journal_undo(journal, board);
    }
    begin_change(journal, tag);
}

bool journal_has_changed(const Journal *journal) {
    return journal->next_tag == 0;
}

uint8_t journal_last(const Journal *journal) {
    for (size_t i = journal ? journal->count : 0; i > 0; i--)
        if (journal->entries[i - 1].tag)
            return journal->entries[i - 1].tag;
    return 0;
}

static Point start_of(const Entry *entry) {
    if (entry->stripe == FAR)
        return (Point){(int64_t)entry[-2].which, (int64_t)entry[-1].which};
    return (Point){entry->row, (int64_t)entry->stripe * WORD_BITS};
}

static void restore(Board *board, const Entry *entry) {
    const TileRun tile = {entry->stripe, entry->row / TILE_ROWS, 1};
    if (entry->state < STATE_LIMIT && entry->which) {
        board_paint(board, start_of(entry), entry->which, entry->state);
    } else if (entry->state == STATE_ANY && board->plane) {
        const Point corner = {(int64_t)tile.band * TILE_ROWS, start_of(entry).column};
        board_fill(board, (Box){corner, {TILE_ROWS, WORD_BITS}}, STATE_EMPTY);
    } else if (entry->state == STATE_ANY) {
        for (unsigned plane = 0; plane < board->bit_planes; plane++)
            memset(board_tiles(board, tile, plane), 0,
                   board_rows_in(board, tile) * sizeof(uint64_t));
        tiles_remove(&board->used, tile);
    }
}

bool journal_keeps_within(const Journal *journal, Range reach) {
    for (size_t i = 0; journal && i < journal->count; i++) {
        const Entry *entry = &journal->entries[i];
        if (entry->stripe != FAR)
            continue;
        const Box changed = {start_of(entry), {1, bits_highest(entry->which) + 1}};
        if (!range_holds(reach, range_of(changed)))
            return false;
    }
    return true;
}

void journal_undo(Journal *journal, Board *board) {
    do {
        journal->count--;
        restore(board, &journal->entries[journal->count]);
    } while (journal->entries[journal->count].tag == 0);
}

bool journal_renumber(Journal *journal, const State numbers[STATE_LIMIT]) {
    for (size_t i = 0; journal && i < journal->count; i++) {
        State *state = &journal->entries[i].state;
        if (*state < STATE_LIMIT && numbers[*state] == STATE_ANY)
            return false;
        *state = *state < STATE_LIMIT ? numbers[*state] : *state;
    }
    return true;
}

// Notes what the squares of an entry hold now.
static bool note_again(Journal *outcome, const Board *board, const Entry *entry) {
    if (entry->state == FAR_PLACE)
        return true;
    if (board->plane)
        return note_far_patch(outcome, board->plane, start_of(entry), entry->which, STATE_ANY);
    if (entry->state != STATE_ANY)
        return note_squares(outcome, board, entry->stripe, entry->row, entry->which);
    const TileRun tile = {entry->stripe, entry->row / TILE_ROWS, 1};
    bool noted = true;
    for (uint32_t i = 0; noted && i < board_rows_in(board, tile); i++) {
        const uint32_t row = tile.band * TILE_ROWS + i;
        noted =
            note_squares(outcome, board, tile.stripe, row, board_filled(board, tile.stripe, row));
    }
    return noted;
}

Journal *journal_outcome(const Journal *journal, const Board *board) {
    Journal *outcome = memory_alloc(1, sizeof *outcome);
    for (size_t i = 0; outcome && journal && i < journal->count; i++) {
        if (!note_again(outcome, board, &journal->entries[i])) {
            journal_free(outcome);
            return NULL;
        }
    }
    return outcome;
}

void journal_redo(const Journal *outcome, Board *board) {
    for (size_t i = 0; i < outcome->count; i++)
        restore(board, &outcome->entries[i]);
}

void journal_free(Journal *journal) {
    if (!journal)
        return;
    memory_free(journal->entries);
    tiles_free(&journal->fresh);
    memory_free(journal);
}
