// The squares are laid out a byte each, and only those are stepped that a counter is near.
#include "rules/engine/lookup.h"

// A row has the column before its first and after its last, and room for reading four bytes.
enum { SHEET_ROWS = TILE_ROWS + 2, SHEET_COLUMNS = WORD_BITS + 8, BYTE_BITS = 8 };

// Four bytes of the rows above and below a square, and of its own.
typedef struct {
    uint64_t outer;
    uint32_t level;
} Key;

typedef struct {
    uint64_t outer;
    uint32_t level;
    State next;
} Answer;

enum { ANSWER_BITS = 14 };

// What a thread keeps from one call to the next.
typedef struct {
    Key ignored; // the bytes that do not matter. They are all ones in a key, so none is 0.
    uint64_t spread[UINT8_MAX + 1]; // a byte of 0 or 1 for each bit
    Answer answers[1 << ANSWER_BITS];
} Cache;

_Static_assert(sizeof(Cache) <= LOOKUP_WORDS * sizeof(uint64_t), "it must fit the workspace");

// ---- Asking. `corner` is the first of the nine squares.

static ALWAYS_INLINE Key key_at(const State *corner) {
    uint32_t rows[3];
    for (size_t i = 0; i < 3; i++)
        memcpy(&rows[i], corner + i * SHEET_COLUMNS, sizeof *rows);
    return (Key){rows[0] | (uint64_t)rows[2] << 32, rows[1]};
}

static size_t offset_of(Neighbour neighbour) {
    const size_t place = neighbour_place(neighbour);
    return place / 3 * SHEET_COLUMNS + place % 3;
}

enum { CENTRE = SHEET_COLUMNS + 1 };

static State ask(const Law *law, const State *corner) {
    Neighbourhood nine = {.centre = corner[CENTRE]};
    for (Neighbour i = 0; i < NEIGHBOURS; i++)
        nine.around[i] = corner[offset_of(i)];
    return law_next(law, nine);
}

static void prepare(Cache *cache, const Law *law) {
    State ignored[3 * SHEET_COLUMNS];
    memset(ignored, UINT8_MAX, sizeof ignored);
    ignored[CENTRE] = 0;
    for (unsigned rest = law_procedure(law)->around; rest; rest &= rest - 1)
        ignored[offset_of((Neighbour)bits_lowest(rest))] = 0;
    cache->ignored = key_at(ignored);
    for (unsigned bits = 0; bits <= UINT8_MAX; bits++) {
        uint8_t bytes[BYTE_BITS];
        for (unsigned i = 0; i < BYTE_BITS; i++)
            bytes[i] = (bits >> i) & 1;
        memcpy(&cache->spread[bits], bytes, sizeof bytes);
    }
}

// ---- The sheet

typedef struct {
    const Program *program;
    Cache *cache;
    uint64_t *workspace;
    State squares[SHEET_ROWS * SHEET_COLUMNS];
} Sheet;

static uint64_t *slot_of(const Sheet *sheet, unsigned plane, Side side) {
    return sheet->workspace + slot_offset(input_wire(plane, side));
}

// Returns the squares that have a counter or are beside one. The square after the last column is
// not always the next bit of the same word.
static uint64_t lay_out(Sheet *sheet, size_t row, unsigned last_column) {
    State *const squares = sheet->squares + row * SHEET_COLUMNS;
    uint64_t eights[WORD_BITS / BYTE_BITS] = {0};
    uint64_t near = sheet->program->fills_empty ? UINT64_MAX : 0;
    unsigned before = 0;
    unsigned after = 0;
    for (unsigned plane = 0; plane < sheet->program->bit_planes; plane++) {
        const uint64_t west = slot_of(sheet, plane, SIDE_WEST)[row];
        const uint64_t east = slot_of(sheet, plane, SIDE_EAST)[row];
        const uint64_t centre = slot_of(sheet, plane, SIDE_CENTRE)[row];
        near |= west | centre | east;
        before |= (unsigned)(west & 1) << plane;
        after |= (unsigned)(east >> last_column & 1) << plane;
        for (size_t i = 0; centre && i < COUNT_OF(eights); i++)
            eights[i] |= sheet->cache->spread[centre >> i * BYTE_BITS & UINT8_MAX] << plane;
    }
    memset(squares + WORD_BITS, 0, SHEET_COLUMNS - WORD_BITS);
    memcpy(squares + 1, eights, sizeof eights);
    squares[0] = (State)before;
    squares[last_column + 2] = (State)after;
    return near;
}

typedef struct {
    uint8_t column;
    State bits;
} Flip;

// Every square is noted, and counted only if it changes: a branch on that would be unpredictable.
static void step_row(const Sheet *sheet, size_t row, uint64_t columns) {
    const State *const above = sheet->squares + (row - 1) * SHEET_COLUMNS;
    const Key ignored = sheet->cache->ignored;
    Answer *const answers = sheet->cache->answers;
    Flip noted[WORD_BITS];
    size_t count = 0;
    for (; columns; columns &= columns - 1) {
        const State *const corner = above + bits_lowest(columns);
        const Key found = key_at(corner);
        const Key key = {found.outer | ignored.outer, found.level | ignored.level};
        const uint64_t hash = key.outer * GOLDEN_RATIO + key.level * UINT64_C(0xbf58476d1ce4e5b9);
        Answer *const answer = &answers[hash >> (WORD_BITS - ANSWER_BITS)];
        if (answer->outer != key.outer || answer->level != key.level)
            *answer = (Answer){key.outer, key.level, ask(sheet->program->law, corner)};
        const State flips = answer->next ^ corner[CENTRE];
        noted[count] = (Flip){(uint8_t)(corner - above), flips};
        count += flips != 0;
    }
    for (const Flip *flip = noted; flip < noted + count; flip++)
        for (unsigned plane = 0; plane < sheet->program->bit_planes; plane++)
            slot_of(sheet, plane, SIDE_CENTRE)[row] ^= (uint64_t)(flip->bits >> plane & 1)
                                                       << flip->column;
}

void lookup_step(const Program *program, uint64_t *workspace, unsigned rows, unsigned last_column) {
    Sheet sheet;
    sheet.program = program;
    sheet.workspace = workspace;
    sheet.cache = (Cache *)(workspace + slot_offset(program->slots));
    if (sheet.cache->ignored.level == 0)
        prepare(sheet.cache, program->law);
    uint64_t near[SHEET_ROWS] = {0};
    for (size_t row = 0; row < rows + 2; row++)
        near[row] = lay_out(&sheet, row, last_column);
    for (size_t row = 1; row <= rows; row++)
        step_row(&sheet, row,
                 (near[row - 1] | near[row] | near[row + 1]) & bits_below(last_column + 1));
}
