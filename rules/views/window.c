// Works out which squares a picture shows. At scale 2^shift a character stands for that many
// squares each way, on a grid that starts at the first square of the board, and shows the least
// state among them. A bounded board is scaled by way of a copy on the plane, whose tree answers
// that quickly.
#include "rules/views/window.h"

#include <inttypes.h>

#include "rules/board/rearrange.h"
#include "rules/formats/pairs.h"

// A board with a longer side is not what the plane shows by default.
enum { LONGEST_SHOWN = 200 };

// ---- What is asked for

bool viewport_parse(Text text, const Place *where, Viewport *viewport) {
    if (text_is(text, "board") || text_is(text, "all")) {
        viewport->showing = text_is(text, "all") ? SHOWING_ALL : SHOWING_BOARD;
        return true;
    }
    Pairs pairs = pairs_of(text, false, SILENTLY);
    Pair pair;
    if (!pairs_next(&pairs, &pair) || !pair.range || pair.symbol.length ||
        pairs_next(&pairs, &(Pair){0}) || pairs.failed)
        return fail(where, text.at, "the view is board, all, or a range such as 1,1:22,72, not %s",
                    quote_found(text).text);
    Range range;
    if (!pair_as_range(&pair, WHOLE_PLANE, where, &range))
        return false;
    *viewport = (Viewport){SHOWING_RANGE, range, viewport->shift};
    return true;
}

bool viewport_parse_scale(Text text, const Place *where, Viewport *viewport) {
    uint64_t scale;
    if (!text_is_count(text, 1, PLANE_LIMIT, &scale) || !is_power_of_two(scale))
        return fail(where, text.at, "the scale is a power of two, from 1 to 2^62, not %s",
                    quote_found(text).text);
    viewport->shift = bits_lowest(scale);
    return true;
}

Phrase viewport_text(Viewport viewport) {
    static const char *const WORDS[] = {
        [SHOWING_DEFAULT] = "DEFAULT", [SHOWING_BOARD] = "BOARD", [SHOWING_ALL] = "ALL"};
    return viewport.showing == SHOWING_RANGE ? range_text(viewport.range)
                                             : phrase("%s", WORDS[viewport.showing]);
}

bool viewport_equals(Viewport a, Viewport b) {
    return a.showing == b.showing && a.shift == b.shift && range_holds(a.range, b.range) &&
           range_holds(b.range, a.range);
}

static Size size_of(Range range) {
    return box_between(range.first, range.last).size;
}

// Widens a range evenly to at least a size. A spare row or column goes below and to the right.
static Range widened(Range range, Size least) {
    const Size size = size_of(range);
    const Size more = {MAX(least.rows - size.rows, 0), MAX(least.columns - size.columns, 0)};
    return (Range){
        {range.first.row - more.rows / 2, range.first.column - more.columns / 2},
        {range.last.row + (more.rows + 1) / 2, range.last.column + (more.columns + 1) / 2}};
}

Range viewport_squares(Viewport viewport, const World *world) {
    const Range board = range_of_size(board_size(world->board));
    if (viewport.showing == SHOWING_RANGE)
        return range_within(viewport.range, board_reach(world->board));
    return viewport.showing == SHOWING_DEFAULT && edge_is_open(world->edge)
               ? range_within(widened(board, TELETYPE_PAGE), board_reach(world->board))
               : board;
}

bool viewport_shows_all(Viewport viewport, const World *world) {
    return viewport.showing == SHOWING_ALL ||
           (viewport.showing == SHOWING_DEFAULT && viewport.shift == 0 &&
            edge_is_open(world->edge) &&
            !size_holds((Size){LONGEST_SHOWN, LONGEST_SHOWN}, board_size(world->board)));
}

bool viewport_check(Viewport viewport, const World *world, const Place *where) {
    if (!viewport_shows_all(viewport, world) && range_is_empty(viewport_squares(viewport, world)))
        return fail(where, NULL, "the view is all off the board, which is %s",
                    size_text(board_size(world->board)).text);
    return true;
}

// ---- Characters and squares

// Returns a character's first square; or, if that is far beyond the plane, some square that is so
// too.
static int64_t first_square(int64_t character, unsigned shift) {
    const int64_t farthest = INT64_MAX >> shift;
    if (character > farthest || character < -farthest)
        return character > 0 ? INT64_MAX : -INT64_MAX;
    return character * (INT64_C(1) << shift);
}

static Range squares_of(Range characters, unsigned shift) {
    return (Range){
        {first_square(characters.first.row, shift), first_square(characters.first.column, shift)},
        {first_square(characters.last.row + 1, shift) - 1,
         first_square(characters.last.column + 1, shift) - 1}};
}

// ---- Opening

// Picks the least scale at which all the counters fit in `room`, and returns the characters to
// show. With no counters, it shows the middle of the board.
static Range fit_counters(Window *window, Size room) {
    const Size board = board_size(window->world->board);
    const Point middle = {(board.rows - 1) / 2, (board.columns - 1) / 2};
    Range counters = board_range(window->world->board);
    if (range_is_empty(counters))
        counters = (Range){middle, middle};
    window->shift = 0;
    while (window->shift < bits_highest(PLANE_LIMIT) &&
           !size_holds(room, size_of(range_shifted_down(counters, window->shift))))
        window->shift++;
    return widened(range_shifted_down(counters, window->shift), room);
}

bool window_open(Window *window, const World *world, Viewport viewport, Size room,
                 const Place *where) {
    *window = (Window){world, .shift = viewport.shift};
    if (!viewport_check(viewport, world, where))
        return false;
    const bool all = viewport_shows_all(viewport, world);
    const Range asked = viewport_squares(viewport, world);
    const Range characters =
        all ? fit_counters(window, room) : range_shifted_down(asked, window->shift);
    window->first = characters.first;
    window->size = size_of(characters);
    window->squares = range_within(squares_of(characters, window->shift),
                                   all ? WHOLE_PLANE : board_reach(world->board));
    const bool bounded = !edge_is_open(world->edge);
    window->plain = bounded && window->shift == 0 && point_is_zero(window->first) &&
                    size_equals(window->size, board_size(world->board));
    if ((uint64_t)window->size.rows > SQUARE_LIMIT / (uint64_t)window->size.columns)
        return fail(where, NULL,
                    "a picture of %s is past the limit of 2^32 characters: give a larger scale",
                    size_text(window->size).text);
    if (!bounded || window->shift == 0)
        return true;
    window->copy = board_on_plane(world->board, law_states(world->law), where);
    return window->copy != NULL;
}

void window_close(Window *window) {
    board_free(window->copy);
    memo_free(&window->memo);
}

// ---- Looking

static const Board *board_shown(const Window *window) {
    return window->copy ? window->copy : window->world->board;
}

// Returns the state that a character shows, counted from the window's top left.
static State window_get(Window *window, Point at) {
    at = point_plus(window->first, at);
    if (window->shift == 0)
        return range_has(board_reach(window->world->board), at)
                   ? board_get(window->world->board, at)
                   : STATE_EMPTY;
    const State least =
        board_least_in_grid(board_shown(window), squares_of((Range){at, at}, window->shift),
                            UINT64_C(1) << window->shift, &window->memo);
    return least == STATE_ANY ? STATE_EMPTY : least;
}

void window_render(Window *window, const Palette *palette, Point at, size_t length, char *out) {
    if (window->plain)
        board_render(window->world->board, palette, at, length, out);
    for (size_t i = 0; i < length && !window->plain; i++, at.column++)
        out[i] = palette->bytes[window_get(window, at)];
}

// Returns the number that the player knows for a character's first square.
static int64_t number_of(int64_t character, unsigned shift) {
    return MIN(MAX(first_square(character, shift), -PLANE_LIMIT - 1), PLANE_LIMIT - 1) + 1;
}

int64_t window_row_number(const Window *window, int64_t row) {
    return number_of(window->first.row + row, window->shift);
}

int64_t window_column_number(const Window *window, int64_t column) {
    return number_of(window->first.column + column, window->shift);
}

Phrase view_heading(Range squares, unsigned shift, Population hidden) {
    Phrase words = phrase("  VIEW %s", range_text(squares).text);
    if (shift)
        words = phrase("%s  SCALE 1:%" PRIu64, words.text, UINT64_C(1) << shift);
    return hidden ? phrase("%s  OUT OF VIEW %s", words.text, population_text(hidden).text) : words;
}

Phrase window_heading(const Window *window) {
    if (window->plain)
        return (Phrase){""};
    return view_heading(window->squares, window->shift,
                        board_population(window->world->board) -
                            board_population_in(board_shown(window), window->squares));
}
