// The commands of a setup block, each under its grammar. They read their arguments and draw at
// once, so nothing is kept between the reading that checks them and the one that draws.
#include "rules/script/setup.h"

#include <inttypes.h>

// One command's work. In a script x is the column and y the row, both from 0.
typedef struct {
    Parser *parser;
    Board *board; // or NULL, to check the command alone
    Random *random;
    Size size;        // of the board, or the largest there is while that is not known
    bool reached_off; // the board
} Setup;

// ---- Arguments. Off the board, they behave as they do in ACA.

// Returns the coordinate, or the last row or column if it is past the edge.
static int64_t clamp(Setup *setup, int64_t coordinate, int64_t side) {
    setup->reached_off |= coordinate >= side;
    return MIN(coordinate, side - 1);
}

static bool take_coordinate(Setup *setup, const char *what, int64_t side, int64_t *coordinate) {
    uint64_t number;
    const bool taken = take_number(setup->parser, what, &number);
    *coordinate = clamp(setup, (int64_t)MIN(number, INT64_MAX), side);
    return taken;
}

static bool take_x(Setup *setup, int64_t *x) {
    return take_coordinate(setup, "x, a column from 0", setup->size.columns, x);
}

static bool take_y(Setup *setup, int64_t *y) {
    return take_coordinate(setup, "y, a row from 0", setup->size.rows, y);
}

static bool take_corner(Setup *setup, Point *corner) {
    return take_x(setup, &corner->column) && take_y(setup, &corner->row);
}

static bool take_state(Setup *setup, State *state) {
    return take_value(setup->parser, "a symbol or an alias", state);
}

static bool take_extent(Setup *setup, const char *what, int64_t *extent) {
    const Token token = setup->parser->token;
    uint64_t number;
    if (!take_number(setup->parser, what, &number))
        return false;
    *extent = (int64_t)MIN(number, UINT32_MAX);
    if (number == 0)
        return fail_at(token, "expected %s of at least 1, found 0", what);
    return true;
}

static bool take_area(Setup *setup, Point *corner, Size *size) {
    return take_corner(setup, corner) && take_extent(setup, "a width", &size->columns) &&
           take_extent(setup, "a height", &size->rows);
}

// Returns the far corner of an area that is cut off at the edge.
static Point far_corner(Setup *setup, Point corner, Size size) {
    return (Point){clamp(setup, corner.row + size.rows - 1, setup->size.rows),
                   clamp(setup, corner.column + size.columns - 1, setup->size.columns)};
}

// ---- Commands

// Fills the rectangle that has these two opposite corners. It returns true, to end a chain of &&.
static bool fill_between(const Setup *setup, Point a, Point b, State state) {
    if (setup->board)
        board_fill(setup->board, box_between(a, b), state);
    return true;
}

// "cell" value x y
static bool run_cell(Setup *setup) {
    State state;
    Point square;
    return take_state(setup, &state) && take_corner(setup, &square) &&
           fill_between(setup, square, square, state);
}

// "linex" value x0 y x1
static bool run_linex(Setup *setup) {
    State state;
    Point start;
    int64_t x;
    return take_state(setup, &state) && take_corner(setup, &start) && take_x(setup, &x) &&
           fill_between(setup, start, (Point){start.row, x}, state);
}

// "liney" value x y0 y1
static bool run_liney(Setup *setup) {
    State state;
    Point start;
    int64_t y;
    return take_state(setup, &state) && take_corner(setup, &start) && take_y(setup, &y) &&
           fill_between(setup, start, (Point){y, start.column}, state);
}

// "rect" value x y width height
static bool run_rect(Setup *setup) {
    State state;
    Point corner;
    Size size;
    return take_state(setup, &state) && take_area(setup, &corner, &size) &&
           fill_between(setup, corner, far_corner(setup, corner, size), state);
}

// "pattern" x y width height square...
static bool run_pattern(Setup *setup) {
    Point corner;
    Size size;
    if (!take_area(setup, &corner, &size))
        return false;
    const uint64_t total = (uint64_t)size.rows * (uint64_t)size.columns;
    for (uint64_t i = 0; i < total; i++) {
        State state;
        if (!take_square(setup->parser, i, total, &state))
            return false;
        const Point square = {
            clamp(setup, corner.row + (int64_t)i / size.columns, setup->size.rows),
            clamp(setup, corner.column + (int64_t)i % size.columns, setup->size.columns)};
        if (state != STATE_ANY)
            fill_between(setup, square, square, state);
    }
    return check_no_more_squares(setup->parser, total);
}

// Fills up to a patch's width of one row with random symbols of the alphabet.
static void scatter(const Setup *setup, Point start, int64_t length) {
    const Parser *parser = setup->parser;
    uint64_t drawn[STATE_LIMIT];
    memset(drawn, 0, parser->alphabet_size * sizeof *drawn);
    for (int64_t i = 0; i < length; i++)
        drawn[random_below(setup->random, parser->alphabet_size)] |= UINT64_C(1) << i;
    for (unsigned i = 0; i < parser->alphabet_size; i++)
        board_paint(setup->board, start, drawn[i], parser->alphabet[i]);
}

// "random" x y width height
static bool run_random(Setup *setup) {
    const Token token = setup->parser->token;
    Point corner;
    Size size;
    if (!take_area(setup, &corner, &size))
        return false;
    if (setup->parser->alphabet_size == 0)
        return fail_at(token, "\"random\" needs a symbol in the alphabet, and it has none");
    const Point last = far_corner(setup, corner, size);
    for (int64_t row = corner.row; setup->board && row <= last.row; row++)
        for (int64_t column = corner.column; column <= last.column; column += PATCH_WIDTH)
            scatter(setup, (Point){row, column}, MIN(PATCH_WIDTH, last.column - column + 1));
    return true;
}

// Where the next run of an `rle` goes. It wraps round.
typedef struct {
    Point at;
    bool wrapped_down;
    bool wrapped_across;
} RunCursor;

// Moves a coordinate on, round a side of the board. Returns whether it passed the end.
static bool advance(int64_t *coordinate, uint64_t count, int64_t side) {
    const bool wrapped = count >= (uint64_t)(side - *coordinate);
    *coordinate = wrapped ? (*coordinate + (int64_t)(count % (uint64_t)side)) % side
                          : *coordinate + (int64_t)count;
    return wrapped;
}

// Draws a run at the cursor, wrapping round to the start of its row, and moves past it.
static void write_run(Setup *setup, RunCursor *cursor, uint64_t count, State state) {
    const int64_t width = setup->size.columns;
    const int64_t room = width - cursor->at.column;
    const int64_t length = (int64_t)MIN(count, (uint64_t)width);
    setup->reached_off |= cursor->wrapped_down || cursor->wrapped_across || count > (uint64_t)room;
    const Point at = cursor->at;
    fill_between(setup, at, (Point){at.row, at.column + MIN(length, room) - 1}, state);
    if (length > room)
        fill_between(setup, (Point){at.row, 0}, (Point){at.row, length - room - 1}, state);
    cursor->wrapped_across |= advance(&cursor->at.column, count, width);
}

static void start_row(const Setup *setup, RunCursor *cursor, uint64_t count, int64_t column) {
    cursor->wrapped_down |= advance(&cursor->at.row, count, setup->size.rows);
    cursor->wrapped_across = false;
    cursor->at.column = column;
}

// "rle" x y word
static bool run_rle(Setup *setup) {
    const Parser *parser = setup->parser;
    Point corner;
    if (!take_corner(setup, &corner))
        return false;
    const Token word = parser->token;
    if (word.kind != TOKEN_WORD || at_keyword(parser, "end"))
        return expected(parser, "a run-length pattern such as \"bo$2bo$3o!\"");
    RunCursor cursor = {.at = corner};
    for (Text rest = word.text; rest.length;) {
        const char *const start = rest.at;
        uint64_t count = 1;
        text_number(&rest, &count);
        if (text_is(rest, "!"))
            break;
        const Text letter = text_character(&rest);
        const unsigned symbol = text_peek(letter) == 'o';
        if (!is_one_of(text_peek(letter), "bo$"))
            return fail(&word.place, letter.at,
                        "expected a digit, \"b\", \"o\", \"$\" or a last \"!\", found %s",
                        quote_found(letter).text);
        if (count == 0 || count == UINT64_MAX)
            return fail(&word.place, start, "the count of this run is %s",
                        count ? "too large" : "0: leave the run out");
        if (*letter.at == '$')
            start_row(setup, &cursor, count, corner.column);
        else if (symbol < parser->alphabet_size)
            write_run(setup, &cursor, count, parser->alphabet[symbol]);
        else
            return fail(&word.place, letter.at, "%s writes symbol %u of an alphabet that has %u",
                        quote(letter).text, symbol + 1, parser->alphabet_size);
    }
    return take_token(setup->parser);
}

static const struct {
    const char *name;
    bool (*run)(Setup *setup);
    const char *off_board; // what becomes of the part that is off the board
} COMMANDS[] = {
    {"cell", run_cell, "it lands on the last row or column"},
    {"linex", run_linex, "the last row or column is used instead"},
    {"liney", run_liney, "the last row or column is used instead"},
    {"rect", run_rect, "it is cut off at the edge"},
    {"pattern", run_pattern, "the rest lands on the last row or column"},
    {"random", run_random, "it is cut off at the edge"},
    {"rle", run_rle, "it wraps round"},
};

// command = name arguments, as in COMMANDS
static bool parse_command(Setup setup) {
    const Token token = setup.parser->token;
    const char *names[COUNT_OF(COMMANDS) + 2] = {"end"};
    for (size_t i = 0; i < COUNT_OF(COMMANDS); i++) {
        names[i + 1] = COMMANDS[i].name;
        if (!at_keyword(setup.parser, COMMANDS[i].name))
            continue;
        if (!take_token(setup.parser) || !COMMANDS[i].run(&setup))
            return false;
        if (setup.board && setup.reached_off)
            warn_at(token,
                    "\"%s\" reaches off the board (x is 0 to %" PRId64 ", y is 0 to %" PRId64
                    "): %s",
                    COMMANDS[i].name, setup.size.columns - 1, setup.size.rows - 1,
                    COMMANDS[i].off_board);
        return true;
    }
    return expected_keyword(setup.parser, "a setup command or \"end\"", names);
}

// setup = "setup" { command } "end"
bool parse_setup(Parser *parser, Size size, Board *board, Random *random) {
    if (!open_block(parser, "setup block"))
        return false;
    while (!at_keyword(parser, "end"))
        if (!parse_command((Setup){parser, board, random, size, false}))
            return false;
    return close_block(parser, (OpenBlock){0});
}
