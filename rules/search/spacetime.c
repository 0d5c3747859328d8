#include "rules/search/spacetime.h"

#include <assert.h>

#include "rules/board/symmetry.h"
#include "rules/engine/run.h"

// The effort between two looks at the asker.
enum { TURN = 2000000 };

// ---- A search as a whole

Searcher *searcher_new(const World *world, bool on_plane, Asker *asker) {
    const Law *law = world->law;
    const Place *where = asker->where;
    if (!law_check_narrow(law, "no searches", where))
        return NULL;
    if (law_states(law) != 2) {
        complain(where, NULL, "a search needs laws with two states, and these have %u",
                 law_states(law));
        return NULL;
    }
    if (on_plane && law_fills_empty(law)) {
        complain(where, NULL,
                 "these laws fill an empty board, so they can be searched only for parents, with "
                 "the edge dead or wrap");
        return NULL;
    }
    Searcher *searcher = memory_alloc(1, sizeof *searcher);
    if (!check_memory(searcher, where))
        return NULL;
    searcher->world = world;
    searcher->asker = asker;
    relation_init(&searcher->relation, law);
    return searcher;
}

Finding searcher_end(Searcher *searcher, Finding finding, Board **answer) {
    if (finding == FINDING_FOUND)
        *answer = searcher->answer;
    else
        board_free(searcher->answer);
    memory_free(searcher);
    return finding;
}

bool check_unknowns(Size size, unsigned depth, const Place *where) {
    if (size_holds((Size){UNKNOWNS_LIMIT, UNKNOWNS_LIMIT}, size) &&
        size.rows * size.columns * depth <= UNKNOWNS_LIMIT)
        return true;
    return fail(where, NULL,
                "%u generation%s of %s would pass a search's limit of %d unknown squares", depth,
                depth == 1 ? "" : "s", size_text(size).text, UNKNOWNS_LIMIT);
}

bool is_wanted(Searcher *searcher) {
    Asker *asker = searcher->asker;
    if (!searcher->given_up)
        searcher->given_up = is_cancelled(asker->where) || !asker->is_waiting(asker);
    return !searcher->given_up;
}

// ---- Stating a problem

Variable *variable_slot(const Spacetime *spacetime, unsigned generation, Point square) {
    const Size size = spacetime->box.size;
    square = point_minus(square, spacetime->box.corner);
    return &spacetime
                ->variables[(generation * size.rows + square.row) * size.columns + square.column];
}

Variable variable_at(const Spacetime *spacetime, unsigned generation, Point square) {
    const World *world = spacetime->searcher->world;
    if (!spacetime->order && generation == spacetime->depth)
        return world_get(world, square) != STATE_EMPTY;
    if (!spacetime->order) {
        square = topology_fold(world_topology(world), square);
    } else if (generation == spacetime->depth) {
        square = point_minus(square, spacetime->order->moved);
        generation = 0;
    }
    return range_has(range_of(spacetime->box), square)
               ? *variable_slot(spacetime, generation, square)
               : CONSTANT_FALSE;
}

// Numbers the variables in the order that suits a sweep: line by line along the box, so that its
// front is short, with all the generations of a line together.
static bool number_variables(Spacetime *spacetime) {
    const Size size = spacetime->box.size;
    const Order *order = spacetime->order;
    const bool halved = order && order->symmetry == (NO_SYMMETRY | 1 << NEGATE_COLUMN);
    const Symmetry way = size.columns > (halved ? 2 : 1) * size.rows ? TRANSPOSE : 0;
    const Size lines = size_turned(size, way);
    spacetime->count = FIRST_VARIABLE;
    spacetime->variables =
        memory_alloc((size_t)(size.rows * size.columns) * spacetime->depth, sizeof(Variable));
    if (!check_memory(spacetime->variables, spacetime->searcher->asker->where))
        return false;
    for (int64_t i = 0;
         i < lines.rows * lines.columns * spacetime->depth && is_square_wanted(spacetime->searcher);
         i++) {
        const unsigned generation = (unsigned)(i / lines.columns % spacetime->depth);
        const Point square =
            point_turned((Point){i / lines.columns / spacetime->depth, i % lines.columns}, way);
        const Point first = order ? symmetry_first_image(order->symmetry, size, square) : square;
        Variable *shared =
            variable_slot(spacetime, generation, point_plus(spacetime->box.corner, first));
        if (*shared == CONSTANT_FALSE)
            *shared = spacetime->count++;
        *variable_slot(spacetime, generation, point_plus(spacetime->box.corner, square)) = *shared;
    }
    return true;
}

Solver *spacetime_link(const Spacetime *spacetime, Variable count, Symmetries same) {
    Searcher *searcher = spacetime->searcher;
    const Size size = board_size(searcher->world->board);
    const Range range = spacetime->linked;
    Solver *solver = solver_new(&searcher->relation, count, searcher->asker->seed);
    if (!check_memory(solver, searcher->asker->where))
        return NULL;
    for (unsigned generation = 0; generation < spacetime->depth; generation++) {
        for (Point at = range.first; at.row <= range.last.row && is_square_wanted(searcher);
             at = square_after(range, at)) {
            if (same != NO_SYMMETRY && !point_equals(at, symmetry_first_image(same, size, at)))
                continue;
            Variable link[LINK_SIZE];
            for (unsigned place = 0; place < INPUTS; place++)
                link[place] = variable_at(spacetime, generation, neighbour_of(at, place));
            link[INPUTS] = variable_at(spacetime, generation + 1, at);
            solver_add_link(solver, link);
        }
    }
    return solver;
}

// ---- Solving

// Gives a solver one turn. Returns FINDING_UNKNOWN if that was not enough.
static Finding take_turn(Searcher *searcher, Solver *solver, bool sweeps) {
    while (is_wanted(searcher) && !solver_prepare(solver))
        continue;
    if (searcher->given_up)
        return FINDING_UNKNOWN;
    Work work = {searcher->asker->where, .limit = TURN};
    const uint64_t conflicts = solver_conflicts(solver);
    const Verdict verdict = (sweeps ? solver_sweep : solver_search)(solver, &work);
    searcher->asker->conflicts += solver_conflicts(solver) - conflicts;
    if (work.failed)
        return FINDING_FAILED;
    return verdict == VERDICT_OPEN      ? FINDING_UNKNOWN
           : verdict == VERDICT_REFUTED ? FINDING_NONE
                                        : FINDING_FOUND;
}

// Solves by learning. For a pattern to order, every other turn goes to a sweep, with a solver of
// its own: that is far the quicker in a thin box, and is lost in a wide one.
Finding spacetime_solve(Spacetime *spacetime, Solver *(*state)(const Spacetime *), uint64_t turns) {
    const int64_t squares =
        spacetime->box.size.rows * spacetime->box.size.columns * spacetime->depth;
    Solver *solvers[] = {NULL, NULL};
    bool sweeps = false;
    Finding finding = number_variables(spacetime) ? FINDING_UNKNOWN : FINDING_FAILED;
    for (uint64_t turn = 0;
         finding == FINDING_UNKNOWN && turn < turns && !spacetime->searcher->given_up; turn++) {
        sweeps = spacetime->order && turn % 2;
        if (!solvers[sweeps])
            solvers[sweeps] = state(spacetime);
        finding = solvers[sweeps] ? take_turn(spacetime->searcher, solvers[sweeps], sweeps)
                                  : FINDING_FAILED;
    }
    for (int64_t i = 0; finding == FINDING_FOUND && i < squares; i++)
        spacetime->variables[i] = solver_value(solvers[sweeps], spacetime->variables[i]);
    solver_free(solvers[0]);
    solver_free(solvers[1]);
    return finding;
}

// ---- Solutions

Board *spacetime_board(const Spacetime *solved) {
    const Topology topology = world_topology(solved->searcher->world);
    const Place *where = solved->searcher->asker->where;
    const Range range = range_of(solved->box);
    Board *board = board_for(topology, 2, where);
    if (!board)
        return NULL;
    board_confine(board, topology);
    for (Point at = range.first; at.row <= range.last.row; at = square_after(range, at))
        if (*variable_slot(solved, 0, at) == CONSTANT_TRUE)
            board_paint(board, at, 1, 1);
    return board_if_whole(board, where);
}

Finding check_by_playing(World world, unsigned generations, const Board *expected, Point moved,
                         const Place *where) {
    if (!world.board)
        return FINDING_FAILED;
    const Plan plan = {RUN_REGARDLESS, generations, .tuning = tuning_for(1)};
    Run *run = run_start(run_methods_for(&world), &world, 0, &plan, where);
    const Outcome outcome = run ? run_all_the_way(run, generations) : OUTCOME_FAILED;
    bool same = outcome == OUTCOME_DONE && run->generation == generations &&
                board_population(world.board) == board_population_in(expected, WHOLE_PLANE);
    run_free(run);
    for (Patch patch = {0}; same && board_next_patch(expected, &patch);)
        for (uint64_t rest = patch.squares; rest; rest &= rest - 1)
            same &=
                board_get(world.board, point_plus(point_plus(patch.start, moved),
                                                  (Point){0, bits_lowest(rest)})) != STATE_EMPTY;
    board_free(world.board);
    assert(same || outcome != OUTCOME_DONE);
    return same ? FINDING_FOUND : outcome == OUTCOME_BUSY ? FINDING_UNKNOWN : FINDING_FAILED;
}
