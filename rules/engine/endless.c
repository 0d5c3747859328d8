// A run on the endless plane. It moves on either by stepping a tile map or by leaping a tree, as
// its strategy says, and puts a generation on the board only when it is halted. In a tube
// (tiles.h), and under laws that alternate, it only steps. It looks for no ending.
#include <assert.h>

#include "rules/board/plane.h"
#include "rules/engine/hashlife.h"
#include "rules/engine/run.h"
#include "rules/engine/tiles.h"

// ---- The strategy: the choice between stepping and leaping, made by keeping an account for
// leaping.
//
// Leaping is paid what stepping the same generations would have cost, and a share of whatever
// stepping is done. It is charged for its own work. It is tried when the account can afford that,
// and goes on for as long as it is in credit. So on chaos it wastes little more than that share,
// and where it is ahead it is never given up.
//
// A large soup gets less. Nothing in it comes twice, and its nodes outgrow the cache, so that a
// trial takes far longer than its effort says.
//
// HashLife starts slowly on what it will soon be good at. So a leap is paid several times over, for
// as long as what that has cost is small against the whole job.
//
// All costs are effort, which is counted and not timed, so a game is always played the same way.
//
// `left` is the generations to the next goal, and `job` how many are likely to be played in all.

typedef struct {
    double tile_cost;  // of stepping one
    double tiles;      // that are not empty, when they were last counted
    double step_cost;  // of a generation, when that was last known
    double spent;      // in all
    double generosity; // what the shares are multiplied by
    double credit;
    double threshold; // the credit that the next trial needs
    double excess;    // of leaping, over what stepping would have cost

    uint64_t leapt;     // generations, in this trial
    uint64_t leap_size; // of the leap that is under way, or 0
    double rate;        // how many times over that was paid
} Strategy;

enum {
    CONVERSION_COST = 1500,  // of a tile, into nodes and back
    LEAST_THRESHOLD = 30000, // less would make trials too short to show anything
    WARMING_COST = 2000000,  // the most that the first trial is given to start with
};

// The first leap of a trial is this long. After that a leap is as long as all those before it.
enum { FIRST_LEAP = 16 };

// Whether the pattern looks regular, by the shape of its tree. Chaos makes new leaves all the time,
// and order soon has all that it needs.
static bool is_orderly(const Tree *tree) {
    enum { SOME_LEAVES = 250 };
    const double branches_a_leaf = 2.3;
    return tree->leaves.count + SOME_LEAVES < tree->branches.count / branches_a_leaf;
}

// Whether the pattern is large, and half its leaves are filled and unlike any other.
static bool is_large_soup(const Tree *tree, double tiles) {
    enum { SOME_TILES = 16 };
    return tiles > SOME_TILES && 2.0 * tree->leaves.count > tiles * LEAVES_PER_TILE &&
           !is_orderly(tree);
}

// Opens the account. A large soup gets a quarter of the shares, but only under a counting law:
// under others the leaves take most of a trial's time, and their effort is right.
static Strategy strategy_start(const Tree *tree, double tiles, const Program *program) {
    const double tile_cost = (double)program->cost;
    return (Strategy){tile_cost, tiles, .step_cost = (tiles + 1) * tile_cost,
                      .generosity =
                          program_counts(program) && is_large_soup(tree, tiles) ? 0.25 : 1};
}

// What stepping all the job would cost.
static double rest_of_job(const Strategy *strategy, uint64_t job) {
    return (double)job * strategy->step_cost;
}

// Pays leaping its share of a step. While most of the job is still to come, that is as much as the
// step cost.
static void strategy_note_step(Strategy *strategy, uint64_t cost, uint64_t job) {
    enum { SHARE = 32, EARLY = 12 };
    strategy->step_cost = (double)cost;
    strategy->spent += strategy->step_cost;
    const bool early = rest_of_job(strategy, job) > EARLY * strategy->spent;
    strategy->credit += strategy->generosity * strategy->step_cost / (early ? 1 : SHARE);
}

static bool strategy_is_to_leap(const Strategy *strategy, double tiles, uint64_t left,
                                uint64_t job) {
    const double needed =
        strategy->threshold + tiles * CONVERSION_COST + FIRST_LEAP * strategy->step_cost;
    return left % FIRST_LEAP == 0 && strategy->credit >= needed &&
           rest_of_job(strategy, job) > 2 * needed;
}

static void strategy_begin_trial(Strategy *strategy, double tiles) {
    strategy->tiles = tiles;
    strategy->credit -= tiles * CONVERSION_COST;
    strategy->leapt = 0;
}

static double worth_of_leap(const Strategy *strategy) {
    return (double)strategy->leap_size * strategy->step_cost;
}

// Whether the leap in hand is a short one. Those gain little from what is remembered, so their
// credit is kept down to what going over to stepping would cost. Losing on them says nothing of
// longer ones.
static bool is_short(const Strategy *strategy) {
    return strategy->leap_size < FIRST_LEAP;
}

// Chooses the size of the next leap, and pays for it. The short leaps that `left` needs come first,
// while the pattern is small. Old savings are cut back, so that a pattern which turns chaotic is
// soon stepped.
static void strategy_plan_leap(Strategy *strategy, const Tree *tree, uint64_t left, uint64_t job) {
    enum { FOR_ORDER = 4, FOR_CHAOS = 2, SHARE_OF_JOB = 32 };
    const uint64_t longest = UINT64_C(1) << bits_highest(MAX(strategy->leapt, FIRST_LEAP));
    strategy->leap_size = MIN(UINT64_C(1) << bits_lowest(left), longest);
    const double worth = worth_of_leap(strategy);
    const double whole = strategy->spent + rest_of_job(strategy, job);
    strategy->rate = is_orderly(tree) ? FOR_ORDER : FOR_CHAOS;
    if (is_short(strategy) ||
        strategy->excess + worth > whole / (is_orderly(tree) ? 1 : SHARE_OF_JOB))
        strategy->rate = 1;
    if (strategy->spent == 0)
        strategy->credit = strategy->generosity * whole / SHARE_OF_JOB;
    strategy->credit =
        MIN(strategy->credit, strategy->spent + WARMING_COST) + strategy->rate * worth;
    if (is_short(strategy))
        strategy->credit = MIN(strategy->credit, strategy->tiles * CONVERSION_COST + worth);
    strategy->excess -= worth;
}

static void strategy_note_work(Strategy *strategy, uint64_t cost) {
    strategy->spent += (double)cost;
    strategy->credit -= (double)cost;
    strategy->excess += (double)cost;
}

static void strategy_note_leap(Strategy *strategy) {
    strategy->leapt += strategy->leap_size;
    strategy->leap_size = 0;
}

// Looks again at what stepping would cost, when the credit has run out: the pattern may have grown.
// If stepping is out of the question, leaping gets as much again as has been spent.
static void strategy_reconsider(Strategy *strategy, double tiles, bool can_step) {
    const double dearer = MAX(tiles - strategy->tiles, 0) * strategy->tile_cost;
    const double saved = dearer * ((double)strategy->leapt / 2 + (double)strategy->leap_size);
    strategy->credit =
        can_step ? strategy->credit + strategy->rate * saved : strategy->spent + LEAST_THRESHOLD;
    strategy->excess -= saved;
    strategy->step_cost += dearer;
    strategy->tiles = tiles;
}

// Takes back what was paid for a leap that is given up, and doubles the threshold.
static void strategy_end_trial(Strategy *strategy) {
    strategy->credit -= strategy->rate * worth_of_leap(strategy);
    strategy->excess += worth_of_leap(strategy);
    strategy->threshold = MAX(strategy->threshold * (is_short(strategy) ? 1 : 2), LEAST_THRESHOLD);
    strategy->leap_size = 0;
}

// ---- The run

typedef struct {
    Run base;
    Plane *plane;
    Tube tube;
    Stepping stepping;
    ShapeKeys keys;
    uint64_t first; // the generation that it started from
    Strategy strategy;
    Leaper leaper;
    TileMap map;    // while stepping; otherwise all zeros
    Root root;      // while leaping
    Root before;    // one generation before that, if it is wanted and known; else all zeros
    uint64_t nodes; // in the tree, at the last goal
} EndlessRun;

static bool is_stepping(const EndlessRun *run) {
    return run->map.program != NULL;
}

// How many more generations the run is likely to play: to its goal, or else as many again.
static uint64_t job_for(const EndlessRun *run, uint64_t left) {
    enum { AT_LEAST = 128 };
    const Run *base = &run->base;
    const uint64_t to_stop = base->plan.stop - MIN(base->plan.stop, base->reached);
    return MAX(left, MIN(to_stop, base->reached - run->first + AT_LEAST));
}

// ---- Changing between stepping and leaping

static double count_tiles(const EndlessRun *run) {
    return (double)measure_nodes(&run->plane->tree, run->root, TILE_LEVEL);
}

static bool make_tree(EndlessRun *run, bool before, Root *root) {
    Tree *tree = &run->plane->tree;
    if (tile_map_to_tree(&run->map, before, tree, root))
        return true;
    tree_collect(tree, KEEP_PINNED_RESULTS, NULL, 0);
    return work_check(&run->base.work, tile_map_to_tree(&run->map, before, tree, root));
}

static void start_stepping(EndlessRun *run) {
    Tree *tree = &run->plane->tree;
    leaper_drop_pins(&run->leaper);
    if (tree_bytes(tree) > MIN(memory_room(), run->base.plan.tuning.memory) / 3)
        tree_collect(tree, KEEP_PINNED_RESULTS, NULL, 0);
    const double bytes = run->strategy.tiles * (double)tile_bytes(tree->bit_planes);
    work_check(&run->base.work, memory_allows((uint64_t)MIN(bytes, (double)INT64_MAX)) &&
                                    tile_map_init(&run->map, tree, run->root, run->stepping,
                                                  &run->base.plan.tuning));
    run->root = (Root){0, LEAST_ROOT_LEVEL};
    strategy_end_trial(&run->strategy);
}

static void start_leaping(EndlessRun *run) {
    if ((!run->base.plan.turnover || make_tree(run, true, &run->before)) &&
        make_tree(run, false, &run->root))
        strategy_begin_trial(&run->strategy, count_tiles(run));
    tile_map_free(&run->map);
}

static bool is_time_to_leap(const EndlessRun *run, uint64_t left) {
    const Way way = run->base.plan.tuning.way;
    return way == WAY_LEAP ||
           (way == WAY_BEST && strategy_is_to_leap(&run->strategy, (double)run->map.tiles.count,
                                                   left, job_for(run, left)));
}

// Whether leaping has used up its credit. A tile map is begun only if it has room to double.
static bool is_time_to_step(EndlessRun *run) {
    const Way way = run->base.plan.tuning.way;
    if (way == WAY_LEAP || (way == WAY_BEST && run->strategy.credit >= 0))
        return false;
    const double tiles = count_tiles(run);
    const double bytes = tiles * (double)tile_bytes(run->plane->tree.bit_planes);
    strategy_reconsider(&run->strategy, tiles, 2 * bytes <= (double)memory_limit());
    return way == WAY_STEP || run->strategy.credit < 0;
}

// ---- Moving on

// Takes one step. A tile map that runs out of memory may still fit as a tree.
static void step_once(EndlessRun *run, uint64_t left) {
    const uint64_t cost = tile_map_cost(&run->map);
    const uint64_t age = run->map.age;
    const bool stepped = tile_map_step(&run->map);
    run->base.reached += run->map.age - age;
    work_spend(&run->base.work, cost);
    strategy_note_step(&run->strategy, cost, job_for(run, left));
    if (!stepped && run->base.plan.tuning.way != WAY_STEP)
        start_leaping(run);
    else
        work_check(&run->base.work, stepped);
}

static void check_limits(EndlessRun *run) {
    if (run->base.plan.unlimited || plane_check_limits(run->plane, run->root, &run->base.place))
        return;
    run->base.work.failed = true;
    run->base.ending.kind = ENDING_LIMIT;
}

// Works at a leap for one slice, or for as long as the strategy's credit lasts.
static void leap_once(EndlessRun *run, uint64_t left) {
    Strategy *strategy = &run->strategy;
    Work *work = &run->base.work;
    if (strategy->leap_size == 0 || strategy->leap_size > left)
        strategy_plan_leap(strategy, &run->plane->tree, left, job_for(run, left));
    if (is_time_to_step(run)) {
        start_stepping(run);
        return;
    }
    Work slice = {work->where, .limit = work->limit - work->spent};
    if (run->base.plan.tuning.way == WAY_BEST)
        slice.limit = (uint64_t)MIN((double)slice.limit, strategy->credit);
    const Outcome outcome =
        leap(&run->leaper, &run->root, bits_lowest(strategy->leap_size), &slice);
    work->failed = slice.failed;
    work_spend(work, slice.spent);
    strategy_note_work(strategy, slice.spent);
    if (outcome != OUTCOME_DONE)
        return;
    run->base.reached += strategy->leap_size;
    strategy_note_leap(strategy);
    check_limits(run);
}

// Steps or leaps a little, or changes from one to the other. Births and deaths need the generation
// before the last, so then the last is leapt by itself.
static void move_on(EndlessRun *run, uint64_t left) {
    const bool turnover = run->base.plan.turnover;
    if (!is_stepping(run) && turnover && left == 1)
        run->before = run->root;
    if (!is_stepping(run))
        leap_once(run, left - (turnover && left > 1));
    else if (is_time_to_leap(run, left - (turnover && left > 1)))
        start_leaping(run);
    else
        step_once(run, left);
}

// Collects the tree now and then. Results may serve the next goal, so they are kept until they are
// many times what a goal has needed.
static void tidy(EndlessRun *run) {
    enum { GOALS = 16 };
    Plane *plane = run->plane;
    Tree *tree = &plane->tree;
    leaper_drop_pins(&run->leaper);
    if (!is_stepping(run))
        plane->most_leapt =
            MAX(plane->most_leapt, tree_nodes(tree) - MIN(tree_nodes(tree), run->nodes));
    if (tree_nodes(tree) > GOALS * plane->most_leapt)
        tree_tidy(tree);
    run->nodes = tree_nodes(tree);
}

static Outcome advance(Run *base, uint64_t goal) {
    EndlessRun *run = (EndlessRun *)base;
    assert(goal >= base->reached);
    while (base->reached < goal && work_goes_on(&base->work))
        move_on(run, goal - base->reached);
    if (base->reached < goal || base->work.failed)
        return work_outcome(&base->work);
    if (goal < base->plan.stop)
        tidy(run);
    return OUTCOME_DONE;
}

// ---- Putting a generation on the board

static bool halt(Run *base) {
    EndlessRun *run = (EndlessRun *)base;
    if (base->reached == base->generation)
        return true;
    leaper_drop_pins(&run->leaper);
    if (is_stepping(run) && make_tree(run, false, &run->root))
        check_limits(run);
    if (base->work.failed)
        return false;
    plane_set_root(run->plane, run->root);
    base->generation = base->reached;
    return true;
}

// ---- Questions

static Turnover turnover(Run *base) {
    EndlessRun *run = (EndlessRun *)base;
    const Tree *tree = &run->plane->tree;
    const Root now = plane_root(run->plane);
    if (run->map.age > 0)
        return tile_map_turnover(&run->map);
    if (run->before.level == 0)
        return (Turnover){0};
    return (Turnover){measure_gains(tree, now, run->before), measure_gains(tree, run->before, now)};
}

static Population count(Run *base, Counted counted) {
    enum { TILE_COST = 40 };
    EndlessRun *run = (EndlessRun *)base;
    const Tree *tree = &run->plane->tree;
    work_spend(&base->work, run->map.tiles.count * TILE_COST);
    if (counted == COUNT_BITS && tree->bit_planes > 1)
        return is_stepping(run) ? tile_map_bits(&run->map) : measure_bits(tree, run->root);
    return is_stepping(run) ? tile_map_population(&run->map)
                            : measure_population(tree, run->root, EVERYWHERE);
}

static bool has_figures(const Run *base) {
    return is_stepping((const EndlessRun *)base);
}

static Population figures(Run *base, Population *counts, Range *bounds) {
    EndlessRun *run = (EndlessRun *)base;
    const Population population = tile_map_population(&run->map);
    if (counts)
        tile_map_count_states(&run->map, counts);
    if (bounds)
        *bounds =
            population ? range_moved(tile_map_bounds(&run->map), run->plane->offset) : NO_SQUARES;
    return population;
}

// Hashes the shape, with all else that must be the same in a repeat: how far across a tube the
// counters are, and under laws that alternate whether the generation is odd.
static uint64_t shape(Run *base, Size *size) {
    enum { TILE_COST = 50 };
    EndlessRun *run = (EndlessRun *)base;
    const Stepping *stepping = &run->stepping;
    Range bounds = NO_SQUARES;
    uint64_t sum = 0;
    uint64_t effort = 0;
    if (is_stepping(run)) {
        sum = tile_map_shape_sum(&run->map, &run->keys);
        bounds = tile_map_bounds(&run->map);
        effort = run->map.tiles.count * run->map.program->bit_planes * TILE_COST;
    } else if (run->root.node) {
        sum = shape_sum_of_tree(&run->keys, &run->plane->tree, run->root, &effort);
        bounds = measure_bounds(&run->plane->tree, run->root);
    }
    work_spend(&base->work, effort);
    const int64_t across = stepping->tube && sum ? tube_across(stepping->tube, bounds.first) : 0;
    const bool odd = stepping->programs[0] != stepping->programs[1] && base->reached % 2;
    *size = box_of(bounds).size;
    return shape_hash(sum, bounds.first) ^ bits_mix((uint64_t)across * 2 + odd);
}

// Copies the generation reached. A tile map goes straight into the new board's tree, and leaves no
// garbage in the run's own.
static Board *snapshot(Run *base) {
    EndlessRun *run = (EndlessRun *)base;
    const World *world = base->world;
    if (!is_stepping(run))
        return halt(base) ? board_clone(world->board, &base->place) : NULL;
    Board *board = plane_blank_board(world->board, &base->place);
    Plane *plane = board ? board_plane(board) : NULL;
    if (plane &&
        check_memory(tile_map_to_tree(&run->map, false, &plane->tree, &plane->root), &base->place))
        return board;
    board_free(board);
    return NULL;
}

// ---- Beginning and finishing

static bool begin(Run *base) {
    EndlessRun *run = (EndlessRun *)base;
    const World *world = base->world;
    const bool odd = (world->odd + base->generation) % 2;
    Plane *plane = run->plane = board_plane(world->board);
    run->root = plane_root(plane);
    run->first = base->generation;
    run->keys = shape_keys();
    run->nodes = tree_nodes(&plane->tree);
    plane_keep_results_for(plane, world->law);
    tree_hold(&plane->tree, &run->root);
    tree_hold(&plane->tree, &run->before);
    run->tube = (Tube){plane_to_tree(plane, topology_reach(world_topology(world))),
                       world->seam.sideways, world->edge == EDGE_TUBE};
    run->stepping = (Stepping){
        {program_of(law_on_plane(world->law, odd)), program_of(law_on_plane(world->law, !odd))},
        edge_is_tube(world->edge) ? &run->tube : NULL};
    if (law_alternates(world->law) || run->stepping.tube)
        base->plan.tuning.way = WAY_STEP;
    const Program *program = run->stepping.programs[0];
    if (!check_memory(program && run->stepping.programs[1] &&
                          leaper_init(&run->leaper, &plane->tree, program, &base->plan.tuning),
                      &base->place))
        return false;
    run->strategy = strategy_start(&plane->tree, count_tiles(run), program);
    run->strategy.leapt = plane->leapt; // shorter leaps would write over the results of those
    return true;
}

static void finish(Run *base) {
    EndlessRun *run = (EndlessRun *)base;
    run->plane->leapt = is_stepping(run) ? 0 : run->strategy.leapt;
    tile_map_free(&run->map);
    leaper_free(&run->leaper);
    tree_release(&run->plane->tree, &run->root);
    tree_release(&run->plane->tree, &run->before);
}

const RunMethods ENDLESS_RUN = {sizeof(EndlessRun), begin,       advance, halt,
                                turnover,           finish,      count,   shape,
                                snapshot,           has_figures, figures};
