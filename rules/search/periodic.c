// Searches for a pattern to order: a still life, an oscillator or a spaceship in a box.
#include "rules/board/rearrange.h"
#include "rules/board/symmetry.h"
#include "rules/law/analysis.h"
#include "rules/search/spacetime.h"

// Whether each way of a group leaves a move as it is.
static bool keeps_move(Symmetries group, Point move) {
    for (Symmetry way = 0; way < SQUARE_SYMMETRIES; way++)
        if ((group >> way & 1) && !point_equals(point_turned(move, way), move))
            return false;
    return true;
}

// Asks for a counter on one of some squares, in one of the first generations.
static void require_counter(Solver *solver, const Spacetime *spacetime, Range squares,
                            unsigned generations) {
    for (unsigned generation = 0; generation < generations; generation++)
        for (Point at = squares.first; at.row <= squares.last.row; at = square_after(squares, at))
            solver_add_literal(solver, literal_of(variable_at(spacetime, generation, at), true));
    solver_end_clause(solver);
}

// Asks for the counters that the board has, or else for some. A pattern that can be moved is asked
// to touch the top and the left, and one that stays to touch the top at generation 0. That loses no
// answer, and spares refuting each in all its places and phases.
static void require_counters(Solver *solver, const Spacetime *spacetime) {
    const Order *order = spacetime->order;
    const Range all = range_of(spacetime->box);
    const Range top = {all.first, {all.first.row, all.last.column}};
    const Range left = {all.first, {all.last.row, all.first.column}};
    bool placed = false;
    for (Point at = all.first; at.row <= all.last.row; at = square_after(all, at)) {
        if (board_get(spacetime->searcher->world->board, at) != STATE_EMPTY) {
            require_counter(solver, spacetime, (Range){at, at}, 1);
            placed = true;
        }
    }
    if (placed)
        return;
    const bool rises =
        keeps_move(order->symmetry, (Point){1, 0}) || keeps_move(order->symmetry, (Point){1, 1});
    require_counter(solver, spacetime, rises ? top : all,
                    rises && !point_is_zero(order->moved) ? spacetime->depth : 1);
    if (keeps_move(order->symmetry, (Point){0, 1}))
        require_counter(solver, spacetime, left, spacetime->depth);
}

// Empties the squares of generation 0 that the move would take beyond the links.
static void forbid_unreachable(Solver *solver, const Spacetime *spacetime) {
    const Range box = range_of(spacetime->box);
    for (Point at = box.first; at.row <= box.last.row; at = square_after(box, at)) {
        if (!range_has(spacetime->linked, point_plus(at, spacetime->order->moved))) {
            solver_add_literal(solver, literal_of(variable_at(spacetime, 0, at), false));
            solver_end_clause(solver);
        }
    }
}

// Whether a pattern might repeat after this fraction of its period. Only primes need be ruled out.
static bool may_repeat_after(const Order *order, unsigned fraction) {
    for (unsigned factor = 2; factor < fraction; factor++)
        if (fraction % factor == 0)
            return false;
    return order->period % fraction == 0 && order->moved.row % fraction == 0 &&
           order->moved.column % fraction == 0;
}

// Rules out a repeat after a fraction of the period. Each square gets a further variable,
// which holds only if generation 0 differs there, and one of those must. With no solver it just
// counts them.
static void forbid_repeat(Solver *solver, const Spacetime *spacetime, unsigned fraction,
                          Variable *next) {
    const Order *order = spacetime->order;
    const Point moved = {order->moved.row / fraction, order->moved.column / fraction};
    const Range box = range_of(spacetime->box);
    const Range range = range_union(box, range_moved(box, moved));
    const Size size = board_size(spacetime->searcher->world->board);
    const Variable first = *next;
    for (Point at = range.first; at.row <= range.last.row && is_square_wanted(spacetime->searcher);
         at = square_after(range, at)) {
        const Variable now = variable_at(spacetime, order->period / fraction, at);
        const Variable before = variable_at(spacetime, 0, point_minus(at, moved));
        if (now == before || (range_has(box, at) &&
                              !point_equals(at, symmetry_first_image(order->symmetry, size, at))))
            continue;
        for (unsigned value = 0; solver && value < 2; value++) {
            solver_add_literal(solver, literal_of(*next, false));
            solver_add_literal(solver, literal_of(now, value));
            solver_add_literal(solver, literal_of(before, value));
            solver_end_clause(solver);
        }
        ++*next;
    }
    for (Variable differs = first; solver && differs < *next; differs++)
        solver_add_literal(solver, literal_of(differs, true));
    if (solver)
        solver_end_clause(solver);
}

// Does that for each fraction, and returns the count of all the variables.
static Variable forbid_repeats(Solver *solver, const Spacetime *spacetime) {
    Variable count = spacetime->count;
    for (unsigned fraction = 2; fraction <= spacetime->depth; fraction++)
        if (may_repeat_after(spacetime->order, fraction))
            forbid_repeat(solver, spacetime, fraction, &count);
    return count;
}

// States the problem of an order, or reports that memory has run out and returns NULL.
static Solver *state_order(const Spacetime *spacetime) {
    Searcher *searcher = spacetime->searcher;
    const Order *order = spacetime->order;
    Symmetries of_law;
    if (!check_memory(law_symmetries(searcher->world->law, &of_law), searcher->asker->where))
        return NULL;
    Solver *solver = spacetime_link(spacetime, forbid_repeats(NULL, spacetime),
                                    order->symmetry & ~of_law ? NO_SYMMETRY : order->symmetry);
    if (!solver || searcher->given_up)
        return solver;
    forbid_unreachable(solver, spacetime);
    require_counters(solver, spacetime);
    forbid_repeats(solver, spacetime);
    return solver;
}

static Finding take_pattern(const Spacetime *solved) {
    Searcher *searcher = solved->searcher;
    const Place *where = searcher->asker->where;
    Board *pattern = searcher->answer = spacetime_board(solved);
    const World world = {pattern ? board_on_plane(pattern, 2, where) : NULL, searcher->world->law,
                         .edge = EDGE_ENDLESS};
    return check_by_playing(world, solved->depth, pattern, solved->order->moved, where);
}

// Searches a box, for at most so many turns.
static Finding search_box(Searcher *searcher, const Order *order, Range box, uint64_t turns) {
    Spacetime spacetime = {searcher, order->period, box_of(box), order,
                           .linked = range_grown(box, 1)};
    Finding finding = spacetime_solve(&spacetime, state_order, turns);
    if (finding == FINDING_FOUND)
        finding = take_pattern(&spacetime);
    memory_free(spacetime.variables);
    return finding;
}

// Returns the least box with a symmetry that holds a board's counters, or else its middle.
static Range core_of(const Board *board, Symmetries group) {
    const Size size = board_size(board);
    const Range middle = {{(size.rows - 1) / 2, (size.columns - 1) / 2},
                          {size.rows / 2, size.columns / 2}};
    const Range counters = range_is_empty(board_range(board)) ? middle : board_range(board);
    Range core = counters;
    for (Symmetry way = 0; way < SQUARE_SYMMETRIES; way++)
        if (group >> way & 1)
            core = range_union(core, range_between(square_turned(counters.first, size, way),
                                                   square_turned(counters.last, size, way)));
    return core;
}

// Tries small boxes first, since a search is easily lost on a roomy board. Nothing moves faster
// than a square a generation.
static Finding fill_order(Searcher *searcher, const Order *order) {
    enum { WIDEST_MARGIN = 6, TURNS_FOR_SMALL = 200 };
    const Size size = board_size(searcher->world->board);
    const Range whole = range_of_size(size);
    const Range core = core_of(searcher->world->board, order->symmetry);
    if (!range_has(range_grown((Range){0}, order->period), order->moved))
        return FINDING_NONE;
    for (int64_t margin = 1; margin <= WIDEST_MARGIN; margin++) {
        const Range box = range_within(range_grown(core, margin), whole);
        if (!is_small_part(box, whole))
            break;
        const Finding finding = search_box(searcher, order, box, TURNS_FOR_SMALL);
        if (finding == FINDING_FOUND || finding == FINDING_FAILED)
            return finding;
        if (!is_wanted(searcher))
            return FINDING_UNKNOWN;
    }
    return search_box(searcher, order, whole, NO_LIMIT);
}

static bool check_order(const World *world, Order order, const Place *where) {
    const Size size = board_size(world->board);
    const Range counters = board_range(world->board);
    if (!keeps_move(order.symmetry, order.moved))
        return fail(where, NULL, "a pattern with the symmetry %s cannot move %s",
                    symmetry_name(order.symmetry).text, point_text(order.moved).text);
    if (!range_is_empty(counters) && !range_holds(range_of_size(size), counters))
        return fail(where, NULL,
                    "the counters to keep must all be on the board: SIZE FIT makes one for them");
    return symmetry_check_size(order.symmetry, size, where) &&
           check_unknowns(size, order.period, where);
}

Finding search_pattern(const World *world, Order order, Asker *asker, Board **answer) {
    Searcher *searcher = searcher_new(world, true, asker);
    if (!searcher)
        return FINDING_FAILED;
    const bool sound = check_order(world, order, asker->where);
    return searcher_end(searcher, sound ? fill_order(searcher, &order) : FINDING_FAILED, answer);
}
