// The back end for a bounded board: bit planes in stripes, as storage.h lays them out.
#include <assert.h>

#include "rules/board/board.h"
#include "rules/board/storage.h"

// ---- Sets of tiles

bool tiles_init(TileSet *set, uint32_t stripes, uint32_t bands) {
    set->words_per_stripe = (bands + WORD_BITS - 1) / WORD_BITS;
    // One word to spare, for tiles_next to look at when it stands past the last tile.
    const uint32_t words = stripes * set->words_per_stripe + 1;
    set->summary_words = words / WORD_BITS + 1;
    set->words = memory_alloc_sparse((size_t)words + set->summary_words, sizeof *set->words);
    set->summary = set->words ? set->words + words : NULL;
    return set->words != NULL;
}

void tiles_free(TileSet *set) {
    memory_free(set->words);
    *set = (TileSet){0};
}

void tiles_remove(TileSet *set, TileRun run) {
    const size_t word = tiles_word(set, run.stripe, run.band);
    set->words[word] &= ~(bits_below(run.count) << (run.band % WORD_BITS));
    set->summary[word / WORD_BITS] &= ~((uint64_t)(set->words[word] == 0) << (word % WORD_BITS));
}

// Moves `word` on to the next that is not 0.
static bool next_word(const TileSet *set, uint32_t *word) {
    uint32_t group = *word / WORD_BITS;
    uint64_t rest = set->summary[group] & ~bits_below(*word % WORD_BITS + 1);
    while (rest == 0) {
        if (++group == set->summary_words)
            return false;
        rest = set->summary[group];
    }
    *word = group * WORD_BITS + bits_lowest(rest);
    return true;
}

bool tiles_next(const TileSet *set, TileRun *run) {
    const uint32_t after = run->band + run->count;
    uint32_t word = (uint32_t)tiles_word(set, run->stripe, after);
    uint64_t rest = set->words[word] & ~bits_below(after % WORD_BITS);
    if (rest == 0) {
        if (!next_word(set, &word))
            return false;
        rest = set->words[word];
    }
    const unsigned first = bits_lowest(rest);
    run->stripe = word / set->words_per_stripe;
    run->band = word % set->words_per_stripe * WORD_BITS + first;
    run->count = bits_run(rest >> first);
    return true;
}

// Moves `tile` on to the next single tile of the set. Start from all zeros.
static bool next_tile(const TileSet *set, TileRun *tile) {
    const bool found = tiles_next(set, tile);
    tile->count = 1;
    return found;
}

// ---- Aligned words. The word before the margin tells how far back the block starts.

enum { SPARE_WORDS = 2 * MAX_LANES };

static uint64_t *aligned(uint64_t *block) {
    if (!block)
        return NULL;
    const size_t offset = SPARE_WORDS - (uintptr_t)block / sizeof *block % MAX_LANES;
    block[offset - MAX_LANES - 1] = offset;
    return block + offset;
}

uint64_t *words_alloc(size_t count) {
    return aligned(memory_alloc(count + SPARE_WORDS, sizeof(uint64_t)));
}

void words_free(uint64_t *words) {
    if (words)
        memory_free(words - words[-MAX_LANES - 1]);
}

// ---- Reading and writing squares

uint64_t board_matching(const Board *board, uint32_t stripe, uint32_t row, State state) {
    const uint64_t *word = board_word(board, stripe, row);
    uint64_t matching = board_stripe_mask(board, stripe);
    for (unsigned bit_plane = 0; bit_plane < board->bit_planes; bit_plane++) {
        const uint64_t bits = word[bit_plane * board->bit_plane_words];
        matching &= (state >> bit_plane) & 1 ? bits : ~bits;
    }
    return matching;
}

static State get(const Board *board, Point point) {
    const uint32_t column = (uint32_t)point.column;
    const uint64_t *word = board_word(board, column / WORD_BITS, (ptrdiff_t)point.row);
    uint64_t state = 0;
    for (unsigned bit_plane = 0; bit_plane < board->bit_planes; bit_plane++)
        state |= ((word[bit_plane * board->bit_plane_words] >> (column % WORD_BITS)) & 1)
                 << bit_plane;
    return (State)state;
}

uint64_t board_take_alike(const Board *board, uint32_t stripe, uint32_t row, uint64_t *which,
                          State *state) {
    *state = get(board, (Point){row, stripe * WORD_BITS + bits_lowest(*which)});
    const uint64_t alike = *which & board_matching(board, stripe, row, *state);
    *which &= ~alike;
    return alike;
}

static void paint_word(Board *board, uint32_t stripe, uint32_t row, uint64_t which, State state) {
    const uint32_t band = row / TILE_ROWS;
    if (which == 0 || (state == STATE_EMPTY && !tiles_has(&board->used, stripe, band)))
        return;
    tiles_add(&board->used, stripe, band, 1);
    for (unsigned bit_plane = 0; bit_plane < board->bit_planes; bit_plane++) {
        uint64_t *word = board_word(board, stripe, row) + bit_plane * board->bit_plane_words;
        *word = (state >> bit_plane) & 1 ? *word | which : *word & ~which;
    }
}

static void paint(Board *board, Point start, uint64_t squares, State state) {
    const uint32_t row = (uint32_t)start.row;
    const uint32_t stripe = (uint32_t)start.column / WORD_BITS;
    const unsigned shift = (uint32_t)start.column % WORD_BITS;
    paint_word(board, stripe, row, squares << shift, state);
    if (shift)
        paint_word(board, stripe + 1, row, squares >> (WORD_BITS - shift), state);
}

// ---- Going through the filled squares

// The first column from `column` on whose square is filled. It is `end` or more if there is none.
static uint32_t find_filled(const Board *board, uint32_t row, uint32_t column, uint32_t end) {
    for (; column < end; column += WORD_BITS - column % WORD_BITS) {
        const uint32_t stripe = column / WORD_BITS;
        if (!tiles_has(&board->used, stripe, row / TILE_ROWS))
            continue;
        const uint64_t rest = board_filled(board, stripe, row) >> (column % WORD_BITS);
        if (rest)
            return column + bits_lowest(rest);
    }
    return end;
}

// The first column from `column` on whose square does not hold `state`, or else `end`.
static uint32_t find_other(const Board *board, uint32_t row, uint32_t column, uint32_t end,
                           State state) {
    for (;;) {
        const uint64_t matching = board_matching(board, column / WORD_BITS, row, state);
        const unsigned alike = bits_run(matching >> (column % WORD_BITS));
        column += alike;
        if (alike == 0 || column % WORD_BITS != 0 || column >= end)
            return MIN(column, end);
    }
}

static bool next_span(const Board *board, Range range, Span *span) {
    const uint32_t end = (uint32_t)(range.last.column + 1);
    Point at = range.first;
    if (span->length)
        at = (Point){span->start.row, span->start.column + span->length};
    for (; at.row <= range.last.row; at = (Point){at.row + 1, range.first.column}) {
        const uint32_t first = find_filled(board, (uint32_t)at.row, (uint32_t)at.column, end);
        if (first < end) {
            span->start = (Point){at.row, first};
            span->state = get(board, span->start);
            span->length = find_other(board, (uint32_t)at.row, first, end, span->state) - first;
            return true;
        }
    }
    return false;
}

static bool next_patch(const Board *board, Patch *patch) {
    uint32_t row = (uint32_t)patch->start.row;
    TileRun tile = {(uint32_t)patch->start.column / WORD_BITS, row / TILE_ROWS,
                    patch->squares != 0};
    for (; patch->rest == 0; patch->rest = board_filled(board, tile.stripe, row)) {
        row++;
        if (row < tile.band * TILE_ROWS + board_rows_in(board, tile))
            continue;
        if (!next_tile(&board->used, &tile))
            return false;
        row = tile.band * TILE_ROWS;
    }
    const unsigned first = bits_lowest(patch->rest);
    patch->start = (Point){row, tile.stripe * WORD_BITS + first};
    patch->squares =
        board_take_alike(board, tile.stripe, row, &patch->rest, &patch->state) >> first;
    return true;
}

// ---- Questions about a whole board

// Counts the squares of a tile that are filled on `board` and empty in `other`, a tile of the same
// shape. It is quickest where `bit_planes` is a constant.
static ALWAYS_INLINE uint64_t count_gains(const Board *board, TileRun tile, const uint64_t *other,
                                          unsigned bit_planes) {
    const uint64_t *words = board_tiles(board, tile, 0);
    const uint32_t rows = board_rows_in(board, tile);
    uint64_t count = 0;
    UNROLLED
    for (size_t row = 0; row < rows; row++) {
        uint64_t filled = words[row];
        uint64_t filled_other = other[row];
        for (size_t bit_plane = 1; bit_plane < bit_planes; bit_plane++) {
            filled |= words[bit_plane * board->bit_plane_words + row];
            filled_other |= other[bit_plane * board->bit_plane_words + row];
        }
        count += bits_count(filled & ~filled_other);
    }
    return count;
}

#ifdef X86_TARGETS
__attribute__((target("popcnt"))) static uint64_t
count_gains_by_popcnt(const Board *board, TileRun tile, const uint64_t *other) {
    return board->bit_planes == 1   ? count_gains(board, tile, other, 1)
           : board->bit_planes == 2 ? count_gains(board, tile, other, 2)
                                    : count_gains(board, tile, other, board->bit_planes);
}
#endif

static uint64_t tile_gains(const Board *board, TileRun tile, const uint64_t *other) {
#ifdef X86_TARGETS
    if (__builtin_cpu_supports("popcnt"))
        return count_gains_by_popcnt(board, tile, other);
#endif
    return count_gains(board, tile, other, board->bit_planes);
}

uint64_t words_population(const uint64_t *words, unsigned bit_planes) {
    static const uint64_t BLANK[MAX_BIT_PLANES * TILE_ROWS];
    const Board tile = {NULL,
                        TILE_ROWS,
                        WORD_BITS,
                        bit_planes,
                        .bit_plane_words = TILE_ROWS,
                        .words = (uint64_t *)words};
    return tile_gains(&tile, (TileRun){.count = 1}, BLANK);
}

// Counts the states of some squares, which have the bits of `state` from `bit_planes` up. It parts
// them by each lower bit in turn, so it costs by the states that are there.
// NOLINTNEXTLINE(misc-no-recursion): it goes down a bit plane each time
static void count_alike(const uint64_t *restrict words, const uint64_t *restrict squares,
                        unsigned bit_planes, unsigned state, Population counts[STATE_LIMIT]) {
    if (bit_planes-- == 0) {
        counts[state] += state ? words_population(squares, 1) : 0;
        return;
    }
    for (unsigned bit = 0; bit < 2; bit++) {
        uint64_t part[TILE_ROWS];
        uint64_t any = 0;
        for (size_t row = 0; row < TILE_ROWS; row++)
            any |= part[row] =
                squares[row] & (words[(size_t)bit_planes * TILE_ROWS + row] ^ (bit - UINT64_C(1)));
        if (any)
            count_alike(words, part, bit_planes, state | bit << bit_planes, counts);
    }
}

void words_count_states(const uint64_t *words, unsigned bit_planes,
                        Population counts[STATE_LIMIT]) {
    uint64_t all[TILE_ROWS];
    memset(all, UINT8_MAX, sizeof all);
    count_alike(words, all, bit_planes, 0, counts);
}

// Whether no square is filled. On the way it drops empty tiles from the used ones.
static bool is_empty(Board *board) {
    for (TileRun tile = {0}; next_tile(&board->used, &tile); tiles_remove(&board->used, tile))
        for (uint32_t row = 0; row < board_rows_in(board, tile); row++)
            if (board_filled(board, tile.stripe, tile.band * TILE_ROWS + row))
                return false;
    return true;
}

// Counts the filled squares. On the way it drops empty tiles from the used ones.
static Population population(Board *board) {
    Population total = 0;
    for (TileRun tile = {0}; next_tile(&board->used, &tile);) {
        const uint64_t count = tile_gains(board, tile, board_word(board, board->stripes, 0));
        if (count == 0)
            tiles_remove(&board->used, tile);
        total += count;
    }
    return total;
}

static Population population_in(const Board *board, Range range) {
    Population total = 0;
    range = range_within(range, board->reach);
    for (Span span = {0}; next_span(board, range, &span);)
        total += (uint64_t)span.length;
    return total;
}

static void count_states(const Board *board, unsigned states, Population counts[STATE_LIMIT]) {
    (void)states;
    for (Patch patch = {0}; next_patch(board, &patch);)
        counts[patch.state] += bits_count(patch.squares);
}

static State least_state(const Board *board, State least) {
    State found = STATE_ANY;
    for (Patch patch = {0}; found != least && next_patch(board, &patch);)
        found = patch.state >= least ? MIN(found, patch.state) : found;
    return found;
}

Population board_gains(const Board *board, const Board *other) {
    Population gains = 0;
    for (TileRun tile = {0}; next_tile(&board->used, &tile);)
        gains += tile_gains(board, tile, board_tiles(other, tile, 0));
    return gains;
}

static Range range(const Board *board) {
    Box bounds = {0};
    for (TileRun run = {0}; tiles_next(&board->used, &run);) {
        const uint32_t top = run.band * TILE_ROWS;
        Point first = {INT64_MAX, (int64_t)run.stripe * WORD_BITS};
        Point last = first;
        uint64_t columns = 0;
        for (uint32_t row = top; row < top + board_rows_in(board, run); row++) {
            const uint64_t filled = board_filled(board, run.stripe, row);
            if (filled == 0)
                continue;
            columns |= filled;
            first.row = MIN(first.row, row);
            last.row = row;
        }
        if (columns) {
            first.column += bits_lowest(columns);
            last.column += bits_highest(columns);
            bounds = box_union(bounds, box_between(first, last));
        }
    }
    return range_of(bounds);
}

static uint64_t bytes(const Board *board) {
    uint64_t rows = 0;
    for (TileRun run = {0}; tiles_next(&board->used, &run);)
        rows += board_rows_in(board, run);
    return rows * board->bit_planes * sizeof(uint64_t);
}

// ---- Surveying

static void read_words(const Board *board, uint32_t stripe, uint32_t row,
                       uint64_t words[MAX_BIT_PLANES]) {
    for (unsigned i = 0; i < board->bit_planes; i++)
        words[i] = board_word(board, stripe, row)[i * board->bit_plane_words];
}

// Adds a tile to the block that it lies in. Once a few rows have shown the least state that there
// can be, the rest is taken to be as full. So a large board is hardly read.
static void survey_whole_tile(const Board *board, TileRun tile, BlockSum *block) {
    enum { SAMPLED_ROWS = 8 };
    const uint32_t rows = board_rows_in(board, tile);
    BlockSum sample = {0};
    uint32_t done = 0;
    for (; done < rows && (sample.least != 1 || done % SAMPLED_ROWS); done++) {
        const uint32_t row = tile.band * TILE_ROWS + done;
        const uint64_t filled = board_filled(board, tile.stripe, row);
        uint64_t words[MAX_BIT_PLANES];
        read_words(board, tile.stripe, row, words);
        if (filled)
            block_add(&sample, block_of(words, board->bit_planes, filled));
    }
    if (sample.least != STATE_EMPTY)
        block_add(block, (BlockSum){sample.counters * (float)rows / (float)done, sample.least});
}

static Point origin(const Board *board) {
    (void)board;
    return (Point){0, 0};
}

static void survey(const Board *board, Survey *survey) {
    for (TileRun tile = {0}; next_tile(&board->used, &tile);) {
        const Box box = {{(int64_t)tile.band * TILE_ROWS, (int64_t)tile.stripe * WORD_BITS},
                         {board_rows_in(board, tile), WORD_BITS}};
        if (!survey_meets(survey, range_of(box)))
            continue;
        if (survey->shift >= bits_highest(TILE_ROWS)) {
            survey_whole_tile(board, tile, survey_block(survey, box.corner));
            continue;
        }
        for (Point at = box.corner; at.row < box.corner.row + box.size.rows; at.row++) {
            uint64_t words[MAX_BIT_PLANES];
            read_words(board, tile.stripe, (uint32_t)at.row, words);
            survey_add_row(survey, at, words, board->bit_planes);
        }
    }
}

// ---- Comparing and copying

static bool tile_is_same(const Board *a, const Board *b, TileRun tile) {
    for (unsigned bit_plane = 0; bit_plane < a->bit_planes; bit_plane++)
        if (memcmp(board_tiles(a, tile, bit_plane), board_tiles(b, tile, bit_plane),
                   board_rows_in(a, tile) * sizeof(uint64_t)) != 0)
            return false;
    return true;
}

// Whether two boards agree on a set of tiles. If not, `witness` is one where they differ.
static bool same_within(const Board *a, const Board *b, const TileSet *set, TileRun *witness) {
    for (TileRun tile = {0}; next_tile(set, &tile);) {
        if (!tile_is_same(a, b, tile)) {
            *witness = tile;
            return false;
        }
    }
    return true;
}

bool board_equals(const Board *a, const Board *b, const TileSet *likely, TileRun *witness) {
    return tile_is_same(a, b, *witness) && same_within(a, b, likely, witness) &&
           same_within(a, b, &b->used, witness) && same_within(a, b, &a->used, witness);
}

bool board_copy(Board **copy, const Board *board, const Place *where) {
    if (!*copy)
        *copy = board_new(board_size(board), 1U << board->bit_planes, where);
    if (!*copy)
        return false;
    // A tile that either of them uses may differ.
    for (TileRun run = {0}; tiles_next(&board->used, &run);)
        tiles_add(&(*copy)->used, run.stripe, run.band, bits_below(run.count));
    for (TileRun run = {0}; tiles_next(&(*copy)->used, &run);)
        for (unsigned bit_plane = 0; bit_plane < board->bit_planes; bit_plane++)
            memcpy(board_tiles(*copy, run, bit_plane), board_tiles(board, run, bit_plane),
                   board_rows_in(board, run) * sizeof(uint64_t));
    return true;
}

static Board *copy(const Board *board, Size size, unsigned states, const State numbers[STATE_LIMIT],
                   Point shift, const Place *where) {
    Board *made = board_new(size, states, where);
    if (made && size_equals(size, board_size(board)) && made->bit_planes == board->bit_planes &&
        !numbers && point_is_zero(shift))
        board_copy(&made, board, where);
    else if (made)
        board_add(made, board, shift, numbers);
    return made;
}

// ---- Rendering rows as bytes

enum { TABLED_PLANES = 2 };

// Fills in the table. With few bit planes, an index holds all the bits of several squares, one bit
// plane after another, and the entry has their bytes. With more, an entry only spreads the bits of
// one bit plane into bytes.
void palette_init(Palette *palette, const Board *board, const char *bytes, unsigned states) {
    memset(palette->bytes, 0, sizeof palette->bytes);
    memcpy(palette->bytes, bytes, states);
    const bool tabled = board->bit_planes <= TABLED_PLANES;
    const unsigned squares = tabled ? BYTE_BITS / board->bit_planes : BYTE_BITS;
    for (unsigned byte = 0; byte < COUNT_OF(palette->table); byte++) {
        char entry[BYTE_BITS] = {0};
        for (unsigned i = 0; i < squares; i++) {
            const unsigned state = ((byte >> i) & 1) | ((byte >> (squares + i)) & 1) << 1;
            entry[i] = (char)(tabled ? palette->bytes[state] : (char)state);
        }
        memcpy(&palette->table[byte], entry, sizeof entry);
    }
}

static ALWAYS_INLINE void render_by_table(const Palette *palette, uint64_t low, uint64_t high,
                                          unsigned squares, char *out) {
    UNROLLED
    for (unsigned i = 0; i < WORD_BITS; i += squares, low >>= squares, high >>= squares) {
        const uint8_t byte = (uint8_t)((low & bits_below(squares)) | high << squares);
        memcpy(out + i, &palette->table[byte], squares);
    }
}

static void render_by_state(const Board *board, const Palette *palette, const uint64_t *word,
                            char *restrict out) {
    uint64_t eights[WORD_BITS / BYTE_BITS] = {0};
    for (unsigned bit_plane = 0; bit_plane < board->bit_planes;
         bit_plane++, word += board->bit_plane_words) {
        UNROLLED
        for (unsigned i = 0; i < COUNT_OF(eights); i++)
            eights[i] |= palette->table[(uint8_t)(*word >> (i * BYTE_BITS))] << bit_plane;
    }
    const State *states = (const State *)eights;
    UNROLLED
    for (unsigned i = 0; i < WORD_BITS; i++)
        out[i] = palette->bytes[states[i]];
}

// Renders whole words, and then drops the squares left of `start`.
void board_render(const Board *board, const Palette *palette, Point start, size_t length,
                  char *out) {
    const size_t skipped = (uint32_t)start.column % WORD_BITS;
    const uint64_t *word =
        board_word(board, (uint32_t)start.column / WORD_BITS, (ptrdiff_t)start.row);
    const size_t stride = board->stripe_words;
    const unsigned bit_planes = board->bit_planes;
    for (char *at = out; at < out + skipped + length; at += WORD_BITS, word += stride) {
        if (bit_planes == 1)
            render_by_table(palette, *word, 0, BYTE_BITS, at);
        else if (bit_planes == TABLED_PLANES)
            render_by_table(palette, *word, word[board->bit_plane_words], BYTE_BITS / TABLED_PLANES,
                            at);
        else
            render_by_state(board, palette, word, at);
    }
    if (skipped)
        memmove(out, out + skipped, length);
}

// ---- Making and freeing

static void free_stripes(Board *board) {
    words_free(board->words);
    tiles_free(&board->used);
}

static const BoardMethods BOUNDED = {
    get,         paint, next_span, next_patch, is_empty, population, population_in, count_states,
    least_state, range, origin,    survey,     bytes,    copy,       free_stripes};

Board *board_new(Size size, unsigned states, const Place *where) {
    assert(size.rows > 0 && size.columns > 0);
    Board *board = memory_alloc(1, sizeof *board);
    if (!check_memory(board, where))
        return NULL;
    *board = (Board){&BOUNDED, (uint32_t)size.rows, (uint32_t)size.columns, bit_planes_for(states),
                     .reach = range_of_size(size)};
    board->stripes = (board->columns + WORD_BITS - 1) / WORD_BITS;
    board->bands = (board->rows + TILE_ROWS - 1) / TILE_ROWS;
    board->stripe_words = ((size_t)board->rows + MAX_LANES - 1) / MAX_LANES * MAX_LANES + MAX_LANES;
    board->bit_plane_words = (board->stripes + 1) * board->stripe_words;
    board->words = aligned(memory_alloc_sparse(
        board->bit_planes * board->bit_plane_words + SPARE_WORDS, sizeof(uint64_t)));
    if (board->words && tiles_init(&board->used, board->stripes, board->bands))
        return board;
    board_free(board);
    complain(where, NULL, "out of memory for a board of %s", size_text(size).text);
    return NULL;
}
