// Searches for a board that becomes a given one.
#include "rules/board/symmetry.h"
#include "rules/search/spacetime.h"

// ---- Taking stray counters out of an ancestor. Without one, the squares that differ spread from
// generation to generation. If that dies out before the last, the counter can go.

typedef struct {
    unsigned generation;
    Point square;
} Flip;

typedef struct {
    Spacetime spacetime; // its variables are the constants that the squares have
    ARRAY_OF(Flip) flips;
    bool failed;
} Pruning;

static bool outcome_at(const Spacetime *spacetime, unsigned generation, Point square) {
    unsigned index = 0;
    for (unsigned place = 0; place < INPUTS; place++)
        index |= variable_at(spacetime, generation, neighbour_of(square, place)) << place;
    return spacetime->searcher->relation.outputs[index];
}

// Changes a square, and notes that. It cannot if that is a constant.
static bool flip(Pruning *pruning, unsigned generation, Point square) {
    const Spacetime *spacetime = &pruning->spacetime;
    if (generation == spacetime->depth || !range_has(range_of(spacetime->box), square))
        return false;
    pruning->failed |= !array_add(&pruning->flips, (Flip){generation, square});
    *variable_slot(spacetime, generation, square) ^= !pruning->failed;
    return !pruning->failed;
}

// Takes a counter away, unless that would change the last generation. Returns whether it has.
static bool prune_counter(Pruning *pruning, Point counter) {
    const Spacetime *spacetime = &pruning->spacetime;
    const Topology topology = world_topology(spacetime->searcher->world);
    pruning->flips.count = 0;
    bool harmless = flip(pruning, 0, counter);
    for (size_t i = 0; harmless && i < pruning->flips.count * INPUTS; i++) {
        const Flip cause = pruning->flips.items[i / INPUTS];
        const Point square =
            topology_fold(topology, neighbour_of(cause.square, (unsigned)(i % INPUTS)));
        if (range_has(spacetime->linked, square) &&
            outcome_at(spacetime, cause.generation, square) !=
                variable_at(spacetime, cause.generation + 1, square))
            harmless = flip(pruning, cause.generation + 1, square);
    }
    for (size_t i = 0; !harmless && i < pruning->flips.count; i++)
        *variable_slot(spacetime, pruning->flips.items[i].generation,
                       pruning->flips.items[i].square) ^= 1;
    return harmless;
}

// Returns the squares that must obey the law, for unknowns in a range: those that they can reach.
static Range linked_round(const World *world, Range range) {
    const Range reach = board_reach(world->board);
    range = range_grown(range, 1);
    if (edge_is_joined(world->edge) && !range_holds(reach, range))
        return reach;
    return world->edge == EDGE_STOP || world->edge == EDGE_ENDLESS ? range
                                                                   : range_within(range, reach);
}

// Makes the board of a solution, and takes counters off it until none can go. The generations after
// it must stay in a range. Returns NULL for a failure.
static Board *pruned_board(const Spacetime *solved, Range allowed) {
    const World *world = solved->searcher->world;
    const Range found = range_of(solved->box);
    const Box box = box_of(edge_is_joined(world->edge)
                               ? allowed
                               : range_within(range_grown(found, solved->depth), allowed));
    Pruning pruning = {.spacetime = *solved};
    pruning.spacetime.box = box;
    pruning.spacetime.linked = linked_round(world, range_of(box));
    pruning.spacetime.variables =
        memory_alloc((size_t)(box.size.rows * box.size.columns) * solved->depth, sizeof(Variable));
    pruning.failed = !pruning.spacetime.variables;
    for (unsigned generation = 0; !pruning.failed && generation < solved->depth; generation++)
        for (Point at = found.first; at.row <= found.last.row; at = square_after(found, at))
            *variable_slot(&pruning.spacetime, generation, at) =
                *variable_slot(solved, generation, at);
    for (bool pruned = !pruning.failed; pruned;) {
        pruned = false;
        for (Point at = found.first; at.row <= found.last.row; at = square_after(found, at)) {
            if (*variable_slot(&pruning.spacetime, 0, at) && prune_counter(&pruning, at)) {
                *variable_slot(solved, 0, at) = CONSTANT_FALSE;
                pruned = true;
            }
        }
    }
    memory_free(pruning.spacetime.variables);
    array_free(&pruning.flips);
    return check_memory(!pruning.failed, solved->searcher->asker->where) ? spacetime_board(solved)
                                                                         : NULL;
}

// ---- Ancestors

// One problem on the way to an ancestor.
typedef struct {
    unsigned depth;
    Range unknown;
    Range linked;
    uint64_t turns; // after which it is given up
    Range allowed;  // to any answer
    bool answered;  // whether an answer is wanted, and not only a proof
} Attempt;

static Finding take_ancestor(const Spacetime *solved, Range allowed) {
    World world = *solved->searcher->world;
    const Board *target = world.board;
    const Place *where = solved->searcher->asker->where;
    Board *ancestor = solved->searcher->answer = pruned_board(solved, allowed);
    world.board = ancestor ? board_clone(ancestor, where) : NULL;
    if (world.board)
        board_confine(world.board, world_topology(&world));
    return check_by_playing(world, solved->depth, target, (Point){0, 0}, where);
}

static Solver *state_attempt(const Spacetime *spacetime) {
    return spacetime_link(spacetime, spacetime->count, NO_SYMMETRY);
}

static Finding make_attempt(Searcher *searcher, Attempt attempt) {
    Spacetime spacetime = {searcher, attempt.depth, box_of(attempt.unknown),
                           .linked = attempt.linked};
    Finding finding = spacetime_solve(&spacetime, state_attempt, attempt.turns);
    if (finding == FINDING_FOUND && attempt.answered)
        finding = take_ancestor(&spacetime, attempt.allowed);
    memory_free(spacetime.variables);
    return finding;
}

// Returns the squares within a margin of some counters. In a tube they go all the way across.
static Range near_counters(const World *world, Range counters, int64_t margin) {
    const Range reach = board_reach(world->board);
    Range near = range_within(range_grown(counters, margin), reach);
    if (world->edge == EDGE_TUBE && world->seam.sideways)
        near = (Range){{near.first.row, reach.first.column}, {near.last.row, reach.last.column}};
    else if (world->edge == EDGE_TUBE)
        near = (Range){{reach.first.row, near.first.column}, {reach.last.row, near.last.column}};
    return near;
}

// Doubles the margin whenever an attempt has been refuted or has had its turns, since a near answer
// is tidier, and far quicker to state. The last that is within the limit gets all the time.
static Finding widen(Searcher *searcher, Attempt attempt, Range counters, int64_t margin) {
    enum { TURNS_FOR_NEAR = 250 };
    for (;; margin *= 2) {
        const Range wider =
            range_within(near_counters(searcher->world, counters, 2 * margin), attempt.allowed);
        const bool widest = range_holds(attempt.unknown, attempt.allowed);
        const bool last = widest || !check_unknowns(box_of(wider).size, attempt.depth, SILENTLY);
        attempt.linked = linked_round(searcher->world, attempt.unknown);
        attempt.turns = last ? NO_LIMIT : TURNS_FOR_NEAR;
        const Finding finding = make_attempt(searcher, attempt);
        if (finding == FINDING_NONE && !widest &&
            !check_unknowns(box_of(wider).size, attempt.depth, searcher->asker->where))
            return FINDING_FAILED;
        if (last || finding == FINDING_FOUND || finding == FINDING_FAILED)
            return finding;
        if (!is_wanted(searcher))
            return FINDING_UNKNOWN;
        attempt.unknown = wider;
    }
}

// Starts near the counters, unless they have most of a closed board. Where there is room round them
// it first tries to prove that nothing at all becomes them, which is seldom the harder problem.
static Finding search_from_near(Searcher *searcher, unsigned depth) {
    enum { LEAST_MARGIN = 2 };
    const World *world = searcher->world;
    const bool open = edge_is_open(world->edge);
    const bool roomy = open || world->edge == EDGE_STOP;
    const Range counters =
        board_is_empty(world->board) ? (Range){{0, 0}, {0, 0}} : board_range(world->board);
    const Range allowed = near_counters(world, counters, open ? ANCESTOR_MARGIN : SIDE_LIMIT);
    int64_t margin = MAX(depth, LEAST_MARGIN);
    if (!roomy && (law_fills_empty(world->law) ||
                   !is_small_part(near_counters(world, counters, margin), allowed)))
        margin = SIDE_LIMIT;
    const Attempt near = {depth, range_within(near_counters(world, counters, margin), allowed),
                          .allowed = allowed, .answered = true};
    const Attempt any_parent = {1, range_grown(counters, 2), range_grown(counters, 1),
                                .turns = NO_LIMIT};
    if (!check_unknowns(box_of(roomy ? near.unknown : allowed).size, depth, searcher->asker->where))
        return FINDING_FAILED;
    const Finding parent =
        roomy && !edge_is_tube(world->edge) ? make_attempt(searcher, any_parent) : FINDING_FOUND;
    if (parent == FINDING_FOUND)
        return widen(searcher, near, counters, margin);
    return parent == FINDING_NONE ? FINDING_ORPHAN : parent;
}

Finding search_ancestor(const World *world, unsigned generations, Asker *asker, Board **answer) {
    Searcher *searcher = searcher_new(world, edge_is_open(world->edge), asker);
    return searcher ? searcher_end(searcher, search_from_near(searcher, generations), answer)
                    : FINDING_FAILED;
}
