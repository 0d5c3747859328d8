// An undo log of squares. An entry says that some squares of one word held one state, and restoring
// the entries from last to first brings the board back.
//
// On a bounded board, a tile that is found empty gets one entry for all its 4,096 squares, and is
// "fresh": until the next mark, nothing more is noted in it.
#include "rules/board/journal.h"

#include <assert.h>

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
} Entry;

enum { FAR = UINT16_MAX, FAR_PLACE = STATE_LIMIT };

_Static_assert(SIDE_LIMIT / WORD_BITS < FAR, "a stripe's number must fit in an Entry");

struct Journal {
    ARRAY_OF(Entry) entries;
    TileSet fresh;
    bool any_fresh;
};

size_t journal_length(const Journal *journal) {
    return journal ? journal->entries.count : 0;
}

void journal_free(Journal *journal) {
    if (!journal)
        return;
    array_free(&journal->entries);
    tiles_free(&journal->fresh);
    memory_free(journal);
}

// ---- Noting

static void forget_fresh(Journal *journal) {
    for (TileRun run = {0}; journal->any_fresh && tiles_next(&journal->fresh, &run);)
        tiles_remove(&journal->fresh, run);
    journal->any_fresh = false;
}

bool journal_mark(Journal **journal) {
    if (*journal)
        forget_fresh(*journal);
    else
        *journal = memory_alloc(1, sizeof **journal);
    return *journal != NULL;
}

// Notes what the squares `which` of one word hold.
static bool note_squares(Journal *journal, const Board *board, uint32_t stripe, uint32_t row,
                         uint64_t which) {
    for (Entry entry = {.row = row, .stripe = (uint16_t)stripe}; which;) {
        entry.which = board_take_alike(board, stripe, row, &which, &entry.state);
        if (!array_add(&journal->entries, entry))
            return false;
    }
    return true;
}

// Notes those of them that giving them `state` would change, or else that their tile is empty.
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
    return array_add(&journal->entries, (Entry){0, row, (uint16_t)stripe, STATE_ANY});
}

// Notes a patch of a bounded board, which may lie across two words.
static bool note_patch(Journal *journal, const Board *board, Point start, uint64_t squares,
                       State state) {
    const uint32_t row = (uint32_t)start.row;
    const uint32_t stripe = (uint32_t)start.column / WORD_BITS;
    const unsigned shift = (uint32_t)start.column % WORD_BITS;
    const uint64_t overhang = shift ? squares >> (WORD_BITS - shift) : 0;
    if (!journal->fresh.words && !tiles_init(&journal->fresh, board->stripes, board->bands))
        return false;
    return note_word(journal, board, stripe, row, squares << shift, state) &&
           note_word(journal, board, stripe + 1, row, overhang, state);
}

// Notes the squares of a patch of the plane that do not hold `state`.
static bool note_far_patch(Journal *journal, const Board *board, Point start, uint64_t squares,
                           State state) {
    Plane *plane = board_plane(board);
    for (Entry entry = {.stripe = FAR}; squares; squares &= ~entry.which) {
        entry.which = squares & plane_alike(plane, start, bits_lowest(squares), &entry.state);
        if (entry.state != state &&
            !(array_add(&journal->entries, (Entry){(uint64_t)start.row, .state = FAR_PLACE}) &&
              array_add(&journal->entries, (Entry){(uint64_t)start.column, .state = FAR_PLACE}) &&
              array_add(&journal->entries, entry)))
            return false;
    }
    return true;
}

bool journal_paint(Journal *journal, Board *board, Point start, uint64_t squares, State state) {
    if (!(board->plane ? note_far_patch : note_patch)(journal, board, start, squares, state))
        return false;
    board_paint(board, start, squares, state);
    return board_check(board, SILENTLY);
}

// ---- Restoring

// Returns the square that bit 0 of an entry stands for.
static Point start_of(const Entry *entry) {
    if (entry->stripe == FAR)
        return (Point){(int64_t)entry[-2].which, (int64_t)entry[-1].which};
    return (Point){entry->row, (int64_t)entry->stripe * WORD_BITS};
}

static TileRun tile_of(const Entry *entry) {
    return (TileRun){entry->stripe, entry->row / TILE_ROWS, 1};
}

// Empties a tile of a bounded board, which may have been taken to the plane since it was noted.
static void empty_tile(Board *board, TileRun tile) {
    if (board->plane) {
        const Point corner = {(int64_t)tile.band * TILE_ROWS, (int64_t)tile.stripe * WORD_BITS};
        board_fill(board, (Box){corner, {TILE_ROWS, WORD_BITS}}, STATE_EMPTY);
        return;
    }
    for (unsigned bit_plane = 0; bit_plane < board->bit_planes; bit_plane++)
        memset(board_tiles(board, tile, bit_plane), 0,
               board_rows_in(board, tile) * sizeof(uint64_t));
    tiles_remove(&board->used, tile);
}

static void restore(Board *board, const Entry *entry) {
    if (entry->state == STATE_ANY)
        empty_tile(board, tile_of(entry));
    else if (entry->state != FAR_PLACE)
        board_paint(board, start_of(entry), entry->which, entry->state);
}

void journal_rewind(Journal *journal, Board *board, size_t mark) {
    assert(mark <= journal->entries.count);
    while (journal->entries.count > mark)
        restore(board, &journal->entries.items[--journal->entries.count]);
    forget_fresh(journal);
}

// ---- Following other edges and laws

bool journal_keeps_within(const Journal *journal, Range reach) {
    for (size_t i = 0; i < journal_length(journal); i++) {
        const Entry *entry = &journal->entries.items[i];
        if (entry->stripe != FAR)
            continue;
        const Box changed = {start_of(entry), {1, bits_highest(entry->which) + 1}};
        if (!range_holds(reach, range_of(changed)))
            return false;
    }
    return true;
}

bool journal_renumber(Journal *journal, const State numbers[STATE_LIMIT]) {
    for (size_t i = 0; i < journal_length(journal); i++) {
        State *state = &journal->entries.items[i].state;
        if (*state >= STATE_LIMIT)
            continue;
        *state = numbers[*state];
        if (*state == STATE_ANY)
            return false;
    }
    return true;
}

// ---- Doing it again

// Notes what the squares of an entry hold now.
static bool note_again(Journal *outcome, const Board *board, const Entry *entry) {
    if (entry->state == FAR_PLACE)
        return true;
    assert((entry->stripe == FAR) == board_is_endless(board));
    if (entry->stripe == FAR)
        return note_far_patch(outcome, board, start_of(entry), entry->which, STATE_ANY);
    if (entry->state != STATE_ANY)
        return note_squares(outcome, board, entry->stripe, entry->row, entry->which);
    const TileRun tile = tile_of(entry);
    for (uint32_t i = 0; i < board_rows_in(board, tile); i++) {
        const uint32_t row = tile.band * TILE_ROWS + i;
        if (!note_squares(outcome, board, tile.stripe, row, board_filled(board, tile.stripe, row)))
            return false;
    }
    return true;
}

Journal *journal_outcome(const Journal *journal, const Board *board) {
    Journal *outcome = memory_alloc(1, sizeof *outcome);
    for (size_t i = 0; outcome && i < journal_length(journal); i++) {
        if (!note_again(outcome, board, &journal->entries.items[i])) {
            journal_free(outcome);
            return NULL;
        }
    }
    return outcome;
}

void journal_redo(const Journal *outcome, Board *board) {
    for (size_t i = 0; i < outcome->entries.count; i++)
        restore(board, &outcome->entries.items[i]);
}
