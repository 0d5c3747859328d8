#include "rules/search/spacetime.h"

#include <assert.h>

#include "rules/board/symmetry.h"
#include "rules/engine/run.h"

// The effort between two looks at the asker.
enum { TURN = 2000000 };

// ---- Checking what is asked

Setting *setting_new(const World *world, bool on_plane, Asker *asker) {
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
    Setting *setting = memory_resize(NULL, 1, sizeof *setting);
    if (!check_memory(setting, where))
        return NULL;
    setting->world = world;
    setting->asker = asker;
    for (unsigned index = 0; index < COUNT_OF(setting->outputs); index++) {
        Neighbourhood nine = {.centre = index >> INPUTS / 2 & 1};
        for (Neighbour i = 0; i < NEIGHBOURS; i++)
            nine.around[i] = index >> neighbour_place(i) & 1;
        setting->outputs[index] = law_next(law, nine) != STATE_EMPTY;
    }
    relation_init(&setting->relation, setting->outputs);
    return setting;
}

bool check_unknowns(Size size, unsigned depth, const Place *where) {
    if (size_holds((Size){UNKNOWNS_LIMIT, UNKNOWNS_LIMIT}, size) &&
        size.rows * size.columns * depth <= UNKNOWNS_LIMIT)
        return true;
    return fail(where, NULL,
                "%u generation%s of %s would pass a search's limit of %d unknown squares", depth,
                depth == 1 ? "" : "s", size_text(size).text, UNKNOWNS_LIMIT);
}

// ---- Variables

Variable *variable_slot(const Spacetime *spacetime, unsigned generation, Point square) {
    const Size size = spacetime->box.size;
    square = point_minus(square, spacetime->box.corner);
    return &spacetime
                ->variables[(generation * size.rows + square.row) * size.columns + square.column];
}

Variable variable_at(const Spacetime *spacetime, unsigned generation, Point square) {
    const World *world = spacetime->setting->world;
    if (!spacetime->order)
        square = topology_fold(world_topology(world), square);
    if (generation == spacetime->depth && !spacetime->order)
        return range_has(board_reach(world->board), square) &&
               board_get(world->board, square) != STATE_EMPTY;
    if (generation == spacetime->depth) {
        square = point_minus(square, spacetime->order->moved);
        generation = 0;
    }
    return range_has(range_of(spacetime->box), square)
               ? *variable_slot(spacetime, generation, square)
               : CONSTANT_FALSE;
}

// Numbers them in the order that suits a sweep: line by line along the box, so that its front is
// short, with all the generations of a line together.
bool spacetime_number(Spacetime *spacetime) {
    const Size size = spacetime->box.size;
    const Order *order = spacetime->order;
    const bool halved = order && order->symmetry == (NO_SYMMETRY | 1 << NEGATE_COLUMN);
    const Symmetry way = size.columns > (halved ? 2 : 1) * size.rows ? TRANSPOSE : 0;
    const Size lines = size_turned(size, way);
    spacetime->count = FIRST_VARIABLE;
    spacetime->variables =
        memory_alloc((size_t)(size.rows * size.columns) * spacetime->depth, sizeof(Variable));
    for (int64_t i = 0; spacetime->variables && i < lines.rows * lines.columns * spacetime->depth;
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
    return check_memory(spacetime->variables, spacetime->setting->asker->where);
}

void spacetime_link(const Spacetime *spacetime, Range range, Symmetries same, Solver *solver) {
    const Size size = board_size(spacetime->setting->world->board);
    for (unsigned generation = 0; generation < spacetime->depth; generation++) {
        for (Point at = range.first; at.row <= range.last.row; at = square_after(range, at)) {
            if (same != NO_SYMMETRY && !point_equals(at, symmetry_first_image(same, size, at)))
                continue;
            Variable link[LINK_SIZE];
            for (unsigned place = 0; place < INPUTS; place++)
                link[place] = variable_at(spacetime, generation, neighbour_of(at, place));
            link[INPUTS] = variable_at(spacetime, generation + 1, at);
            solver_add_link(solver, link);
        }
    }
}

// ---- Solving

Finding solve_for_a_turn(Solver *solver, Verdict (*way)(Solver *, Work *), Asker *asker) {
    Work work = {asker->where, .limit = TURN};
    const uint64_t conflicts = solver_conflicts(solver);
    const Verdict verdict = way(solver, &work);
    asker->conflicts += solver_conflicts(solver) - conflicts;
    if (work.failed)
        return FINDING_FAILED;
    return verdict == VERDICT_OPEN      ? FINDING_UNKNOWN
           : verdict == VERDICT_REFUTED ? FINDING_NONE
                                        : FINDING_FOUND;
}

bool is_wanted(Asker *asker) {
    return !is_cancelled(asker->where) && asker->is_waiting(asker);
}

Board *spacetime_solution(const Spacetime *spacetime, const Solver *solver) {
    const World *world = spacetime->setting->world;
    const Range range = range_of(spacetime->box);
    Board *board = board_for(world_topology(world), 2, spacetime->setting->asker->where);
    if (!board)
        return NULL;
    board_confine(board, world_topology(world));
    for (Point at = range.first; at.row <= range.last.row; at = square_after(range, at))
        if (solver_value(solver, *variable_slot(spacetime, 0, at)))
            board_paint(board, at, 1, 1);
    return board;
}

// A solution that did not play so would be a fault of the program.
bool check_by_playing(World world, unsigned generations, const Board *expected, Point moved,
                      const Place *where) {
    if (!world.board)
        return false;
    const Plan plan = {RUN_REGARDLESS, generations, .tuning = tuning_for(1)};
    Run *run = run_start(run_methods_for(&world), &world, 0, &plan, where);
    Outcome outcome = run ? OUTCOME_BUSY : OUTCOME_FAILED;
    while (outcome == OUTCOME_BUSY)
        outcome = run_to(run, generations);
    bool same = outcome == OUTCOME_DONE && run->generation == generations &&
                board_population(world.board) == board_population_in(expected, WHOLE_PLANE);
    run_free(run);
    for (Patch patch = {0}; same && board_next_patch(expected, &patch);)
        for (uint64_t rest = patch.squares; rest; rest &= rest - 1)
            same &=
                board_get(world.board, point_plus(point_plus(patch.start, moved),
                                                  (Point){0, bits_lowest(rest)})) != STATE_EMPTY;
    board_free(world.board);
    assert(same || outcome == OUTCOME_FAILED);
    return same;
}
