// Compares the counters of two worlds. Both are copied to the plane, whatever their own boards,
// since there the work costs by the tree (rearrange.h).
#include "rules/game/compare.h"

#include "rules/board/rearrange.h"
#include "rules/board/symmetry.h"
#include "rules/game/game.h"
#include "rules/views/census.h"

// The marks of a picture of the differences. A scaled picture shows the lowest that it covers.
enum { ONLY_HERE = 1, ONLY_THERE, UNLIKE, ALIKE, MARKS };
static const char MARK_SYMBOLS[] = ".+-#*";

static State mark_of(State here, State there) {
    if (here == STATE_EMPTY || there == STATE_EMPTY)
        return here != STATE_EMPTY ? ONLY_HERE : there != STATE_EMPTY ? ONLY_THERE : STATE_EMPTY;
    return here == there ? ALIKE : UNLIKE;
}

// Finds the first way round in which one board has the shape of another, or gives
// SQUARE_SYMMETRIES.
static bool find_way(Board *here, Board *there, Symmetry *way, const Place *where) {
    Board *shape = board_clone(here, where);
    bool going = shape && board_turn(shape, 0, where);
    *way = board_population(here) == board_population(there) ? 0 : SQUARE_SYMMETRIES;
    for (bool same = false; going && !same && *way < SQUARE_SYMMETRIES; *way += !same) {
        Board *turned = board_clone(there, where);
        going = turned && board_turn(turned, *way, where);
        same = going && board_has_shape(turned, shape, &(Point){0, 0});
        going = going && board_check(turned, where);
        board_free(turned);
    }
    board_free(shape);
    return going;
}

// Changes the shift to one that lays the most counters of one board on their like in another, if
// they are few enough for every pair to have a vote. Returns false when memory runs out.
static bool fit_best(Board *here, Board *there, Point *shift) {
    enum { MOST_VOTES = 1 << 20 };
    if (board_population(here) > MOST_VOTES / MAX(board_population(there), 1) ||
        board_is_empty(here))
        return true;
    Cells ours = {0};
    Cells theirs = {0};
    Cells votes = {0};
    bool counted = cells_of_board(&ours, here) && cells_of_board(&theirs, there);
    for (size_t i = 0; i < ours.count; i++)
        for (size_t k = 0; counted && k < theirs.count; k++)
            if (ours.items[i].state == theirs.items[k].state)
                counted = cells_add(
                    &votes, (Cell){.at = point_minus(ours.items[i].at, theirs.items[k].at)});
    cells_sort(&votes);
    for (size_t i = 0, most = 0; i + most < votes.count; i++)
        for (; i + most < votes.count && point_equals(votes.items[i].at, votes.items[i + most].at);
             most++)
            *shift = votes.items[i].at;
    cells_free(&ours);
    cells_free(&theirs);
    cells_free(&votes);
    return counted;
}

// Prints a board of marks: with the whole of a small board round them, and scaled if they lie far
// apart.
static uint64_t print_marks(Board *marks, const Page *page) {
    enum { LONGEST_SIDE = 200 };
    const Size size = board_size(marks);
    Viewport viewport = {SHOWING_RANGE, .range = board_range(marks)};
    if (size_holds(TELETYPE_PAGE, size))
        viewport.range = range_union(viewport.range, range_of_size(size));
    if (!size_holds((Size){LONGEST_SIDE, LONGEST_SIDE}, box_of(viewport.range).size))
        viewport.showing = SHOWING_ALL;
    const World world = {marks, law_new(), .edge = EDGE_ENDLESS};
    if (!check_memory(world.law, page->where))
        return 0;
    for (const char *symbol = MARK_SYMBOLS; *symbol; symbol++)
        law_add_symbol(world.law, *symbol);
    Window window;
    const bool shown = window_open(&window, &world, viewport, TELETYPE_PAGE, page->where) &&
                       picture_write_numbered(&window, page->wide, page->out, page->where);
    const uint64_t bytes = shown ? picture_numbered_bytes(&window, page->wide) : 0;
    window_close(&window);
    law_release(world.law);
    return bytes;
}

// Turns one board into the marks of how it differs from another, and prints those.
static uint64_t print_differences(Board *here, Board *there, Point shift, const Page *page) {
    Population counts[STATE_LIMIT];
    if (!board_mix(here, there, shift, mark_of, page->where))
        return 0;
    board_count_states(here, MARKS, counts);
    const uint64_t bytes = print_marks(here, page);
    if (bytes > 0)
        fprintf(page->out,
                "+ IS ONLY HERE, - ONLY THERE%s.\nDIFFERENT: %s ONLY HERE, %s ONLY THERE.\n",
                counts[UNLIKE] ? ", # ANOTHER SYMBOL THERE" : "",
                population_text(counts[ONLY_HERE] + counts[UNLIKE]).text,
                population_text(counts[ONLY_THERE] + counts[UNLIKE]).text);
    return bytes;
}

static uint64_t compare_boards(Board *here, Board *there, bool placed, const Page *page) {
    const Point corners[] = {board_bounds(here).corner, board_bounds(there).corner};
    const Range near = range_grown((Range){{0, 0}, {0, 0}}, PLANE_LIMIT / 4);
    Symmetry way;
    if (!range_holds(near, board_range(here)) || !range_holds(near, board_range(there))) {
        complain(page->where, NULL, "COMPARE takes counters within 2^60 squares of the board");
        return 0;
    }
    if (!find_way(here, there, &way, page->where))
        return 0;
    Point shift = point_minus(corners[0], corners[1]);
    if (way == SQUARE_SYMMETRIES && !placed &&
        !check_memory(fit_best(here, there, &shift), page->where))
        return 0;
    if (way == SQUARE_SYMMETRIES)
        return print_differences(here, there, placed ? (Point){0, 0} : shift, page);
    if (way != 0)
        fputs("SAME, TURNED OR MIRRORED.\n", page->out);
    else if (placed && !point_is_zero(shift))
        fprintf(page->out, "SAME, MOVED %s.\n", point_text(shift).text);
    else
        fputs("SAME.\n", page->out);
    return sizeof(Phrase);
}

uint64_t compare_worlds(const World *here, const World *there, bool placed, const Page *page) {
    const unsigned states = MAX(law_states(here->law), MARKS);
    const Topology plane = {board_size(there->board), .edge = EDGE_ENDLESS};
    State numbers[STATE_LIMIT];
    if (!renumber_states(there, here->law, page->where, numbers))
        return 0;
    Board *ours = here->edge == EDGE_WRAP && !placed
                      ? board_cut_open(here->board, states, SIDE_LIMIT, page->where)
                      : board_on_plane(here->board, states, page->where);
    Board *theirs =
        ours ? board_converted(there->board, plane, states, numbers, page->where) : NULL;
    const uint64_t bytes = theirs ? compare_boards(ours, theirs, placed, page) : 0;
    board_free(ours);
    board_free(theirs);
    return bytes;
}
