// A run on the endless plane. It moves on either by stepping a field or by leaping a tree, and puts
// the generation on the board only when it gets where it was sent.
//
// A run that looks for endings has to see every generation, so it steps. So does one in a ribbon,
// or under laws that alternate. Any other chooses.
#include "rules/board/plane.h"
#include "rules/engine/choice.h"
#include "rules/engine/hashlife.h"
#include "rules/engine/lookout.h"
#include "rules/engine/run_kinds.h"

typedef struct {
    Run run;
    Plane *plane;
    Program program;
    Program alternate; // for every second step, if the laws alternate
    Ribbon ribbon;
    Regime regime;
    Leaper leaper;
    Field field; // while stepping; otherwise all zeros
    Root root;   // while leaping
    Root before; // one generation before the board's, if that is wanted and known; else all zeros
    Lookout *lookout;
    bool judged;      // whether the present generation is known not to be the last
    uint64_t reached; // the generation that the field or the root has
    Choice choice;

    uint64_t nodes;      // in the tree, at the last goal
    uint64_t most_nodes; // that leaping to one goal has added
} PlaneRun;

static bool is_stepping(const PlaneRun *run) {
    return run->field.program != NULL;
}

// ---- Memory

static Outcome refuse_memory(const PlaneRun *run) {
    if (run->field.over_limit || run->plane->tree.over_limit)
        complain(&run->run.place, NULL, "the board does not fit in the %s MB of \"--memory\"%s",
                 population_text(run->run.tuning.memory >> 20).text,
                 run->field.over_limit && run->run.kind != RUN_REGARDLESS
                     ? ": \"--at\" and \"--through\" may need far less"
                     : "");
    else
        check_memory(false, &run->run.place);
    return OUTCOME_FAILED;
}

// The tree and the field share the memory. Each may have what the other leaves, but for an eighth
// that goes on measuring the tree and on the program itself.
static void share_memory(PlaneRun *run) {
    const uint64_t all = run->run.memory - run->run.memory / 8;
    const uint64_t field_bytes = run->field.count * field_tile_bytes(run->program.bit_planes);
    run->plane->tree.byte_limit = all - MIN(all, field_bytes);
    run->field.byte_limit = all - MIN(all, tree_bytes(&run->plane->tree));
}

// A field must leave room for its tree.
static bool tiles_fit(const PlaneRun *run, double tiles) {
    return tiles * (double)field_tile_bytes(run->program.bit_planes) <= (double)run->run.memory / 2;
}

static bool make_tree(PlaneRun *run, bool before, Root *root) {
    Tree *tree = &run->plane->tree;
    share_memory(run);
    if (field_to_tree(&run->field, before, tree, root))
        return true;
    tree_collect(tree, KEEP_PINNED_RESULTS, NULL, 0);
    return field_to_tree(&run->field, before, tree, root);
}

static bool make_trees(PlaneRun *run) {
    return (!run->run.turnover || make_tree(run, true, &run->before)) &&
           make_tree(run, false, &run->root);
}

static double count_tiles(const PlaneRun *run) {
    return (double)measure_nodes(&run->plane->tree, run->root, TILE_LEVEL);
}

// ---- Changing between the two

static bool start_stepping(PlaneRun *run) {
    Tree *tree = &run->plane->tree;
    if (tree_bytes(tree) > run->run.memory / 4)
        tree_collect(tree, KEEP_PINNED_RESULTS, NULL, 0);
    share_memory(run);
    run->field.over_limit = run->choice.tiles * (double)field_tile_bytes(run->program.bit_planes) >
                            (double)run->field.byte_limit;
    if (run->field.over_limit || !field_init(&run->field, tree, run->root, run->regime,
                                             &run->run.tuning, run->field.byte_limit))
        return false;
    run->root = (Root){0, LEAST_ROOT_LEVEL};
    leaper_drop_pins(&run->leaper);
    choice_end_trial(&run->choice);
    return true;
}

static bool start_leaping(PlaneRun *run) {
    if (!make_trees(run))
        return false;
    choice_begin_trial(&run->choice, count_tiles(run));
    field_free(&run->field);
    share_memory(run);
    return true;
}

static bool is_time_to_leap(const PlaneRun *run, uint64_t left) {
    const double tiles = (double)run->field.count;
    if (run->lookout || run->run.tuning.way == WAY_STEP)
        return false;
    return !tiles_fit(run, tiles) || run->run.tuning.way == WAY_LEAP ||
           choice_is_to_leap(&run->choice, tiles, left);
}

// A field is begun only if it has room to double.
static bool is_time_to_step(PlaneRun *run) {
    const Way way = run->run.tuning.way;
    if (way == WAY_LEAP || (way == WAY_BEST && run->choice.credit >= 0))
        return false;
    const double tiles = count_tiles(run);
    choice_reconsider(&run->choice, tiles, tiles_fit(run, 2 * tiles));
    return way == WAY_STEP || run->choice.credit < 0;
}

// ---- Moving on. These give OUTCOME_BUSY unless they fail.

// A field that runs out of memory may still fit as a tree.
static Outcome step_once(PlaneRun *run, uint64_t left) {
    const uint64_t cost = field_cost(&run->field);
    const uint64_t age = run->field.age;
    const bool stepped = field_step(&run->field);
    run->reached += run->field.age - age;
    run->judged = false;
    run->run.effort -= (int64_t)cost;
    choice_note_step(&run->choice, cost, left);
    if (stepped || (!run->lookout && run->run.tuning.way != WAY_STEP && start_leaping(run)))
        return OUTCOME_BUSY;
    return refuse_memory(run);
}

static Outcome leap_once(PlaneRun *run, uint64_t left) {
    Choice *choice = &run->choice;
    if (choice->leap_size == 0 || choice->leap_size > left)
        choice_plan_leap(choice, &run->plane->tree, left);
    if (is_time_to_step(run))
        return start_stepping(run) ? OUTCOME_BUSY : refuse_memory(run);
    int64_t allowed = run->run.effort;
    if (run->run.tuning.way == WAY_BEST)
        allowed = (int64_t)MIN((double)allowed, choice->credit + 1);
    int64_t effort = allowed;
    const LeapOutcome outcome =
        leap(&run->leaper, &run->root, bits_lowest(choice->leap_size), &effort);
    run->run.effort -= allowed - effort;
    choice_note_work(choice, allowed - effort);
    if (outcome == LEAP_NO_MEMORY)
        return refuse_memory(run);
    if (outcome == LEAP_UNFINISHED)
        return OUTCOME_BUSY;
    run->reached += choice->leap_size;
    choice_note_leap(choice);
    return plane_check_limits(run->plane, run->root, &run->run.place) ? OUTCOME_BUSY
                                                                      : OUTCOME_FAILED;
}

static Outcome move_on(PlaneRun *run, uint64_t left) {
    // Births and deaths need the generation before the last.
    const bool last_alone = run->run.turnover && !is_stepping(run);
    if (last_alone && left == 1)
        run->before = run->root;
    if (!is_stepping(run))
        return leap_once(run, left - (last_alone && left > 1));
    if (!is_time_to_leap(run, left - run->run.turnover))
        return step_once(run, left);
    return start_leaping(run) ? OUTCOME_BUSY : refuse_memory(run);
}

// ---- The run

// Results may serve the next goal, so they are kept until they are many times what a goal has
// needed.
static void tidy(PlaneRun *run) {
    enum { GOALS = 16 };
    Tree *tree = &run->plane->tree;
    if (!is_stepping(run))
        run->most_nodes =
            MAX(run->most_nodes, tree_nodes(tree) - MIN(tree_nodes(tree), run->nodes));
    if (tree_nodes(tree) > GOALS * run->most_nodes)
        tree_tidy(tree);
    run->nodes = tree_nodes(tree);
}

static bool halt(Run *base) {
    PlaneRun *run = (PlaneRun *)base;
    if (run->reached == base->generation)
        return true;
    leaper_drop_pins(&run->leaper);
    tidy(run);
    if (is_stepping(run) && !make_trees(run)) {
        refuse_memory(run);
        return false;
    }
    if (!plane_check_limits(run->plane, run->root, &base->place))
        return false;
    plane_set_root(run->plane, run->root);
    base->generation = run->reached;
    return true;
}

static Outcome judge(PlaneRun *run) {
    if (!run->lookout || run->judged)
        return OUTCOME_ARRIVED;
    const Outcome outcome = lookout_judge(run->lookout, &run->run.effort, &run->run.findings);
    run->judged = outcome == OUTCOME_ARRIVED;
    return outcome == OUTCOME_FAILED ? refuse_memory(run) : outcome;
}

static Outcome go_to(Run *base, uint64_t goal) {
    PlaneRun *run = (PlaneRun *)base;
    share_memory(run);
    for (;;) {
        Outcome outcome = judge(run);
        if (outcome == OUTCOME_ARRIVED && run->reached != goal)
            outcome = base->effort > 0 ? move_on(run, goal - run->reached) : OUTCOME_BUSY;
        if (outcome == OUTCOME_FAILED || (outcome == OUTCOME_BUSY && base->effort <= 0))
            return outcome;
        if (outcome != OUTCOME_BUSY)
            return halt(base) ? outcome : OUTCOME_FAILED;
    }
}

static uint64_t progress(const Run *base) {
    return ((const PlaneRun *)base)->reached;
}

// The lower root's node is the middle of the other's, so the two are grown to one level.
static Turnover turnover(Run *base) {
    PlaneRun *run = (PlaneRun *)base;
    Tree *tree = &run->plane->tree;
    Root now = plane_root(run->plane);
    Root before = run->before;
    if (before.level == 0 || !tree_reserve(tree, BRANCHES_PER_TILE, 0))
        return (Turnover){0};
    while (now.level != before.level) {
        Root *lower = now.level < before.level ? &now : &before;
        *lower = root_grown(tree, *lower);
    }
    return (Turnover){measure_gains(tree, now.node, before.node, now.level),
                      measure_gains(tree, before.node, now.node, now.level)};
}

static void finish(Run *base) {
    PlaneRun *run = (PlaneRun *)base;
    Tree *tree = &run->plane->tree;
    lookout_free(run->lookout);
    field_free(&run->field);
    leaper_free(&run->leaper);
    program_free(&run->program);
    program_free(&run->alternate);
    tree_release(tree, &run->root);
    tree_release(tree, &run->before);
    tree->byte_limit = UINT64_MAX;
}

// Returns false when memory runs out.
static bool make_regime(PlaneRun *run, const World *world) {
    const bool odd = (world->odd + run->reached) % 2;
    const bool alternates = law_alternates(world->law);
    run->ribbon = (Ribbon){plane_to_tree(run->plane, topology_reach(world_topology(world))),
                           world->seam.sideways, world->edge == EDGE_TUBE};
    run->regime = (Regime){{&run->program, alternates ? &run->alternate : &run->program},
                           edge_is_ribbon(world->edge) ? &run->ribbon : NULL};
    if (alternates || run->regime.ribbon)
        run->run.tuning.way = WAY_STEP;
    return program_compile(&run->program, law_on_plane(world->law, odd)) &&
           (!alternates || program_compile(&run->alternate, law_on_plane(world->law, !odd)));
}

static bool begin(Run *base, World *world) {
    PlaneRun *run = (PlaneRun *)base;
    Plane *plane = run->plane = board_plane(world->board);
    run->root = plane_root(plane);
    run->reached = base->generation;
    tree_hold(&plane->tree, &run->root);
    tree_hold(&plane->tree, &run->before);
    if (!check_memory(make_regime(run, world) &&
                          leaper_init(&run->leaper, &plane->tree, &run->program, &base->tuning),
                      &base->place))
        return false;
    if (tree_bytes(&plane->tree) > base->memory)
        tree_collect(&plane->tree, KEEP_PINNED_RESULTS, NULL, 0);
    plane->tree.over_limit = tree_bytes(&plane->tree) > base->memory;
    if (plane->tree.over_limit) {
        refuse_memory(run);
        return false;
    }
    run->choice = choice_start(count_tiles(run), run->program.cost);
    if (base->kind == RUN_REGARDLESS)
        return true;
    if (start_stepping(run))
        run->lookout =
            lookout_new(&run->field, &plane->tree, plane_root(plane), base->generation, base->kind);
    if (!run->lookout)
        refuse_memory(run);
    return run->lookout != NULL;
}

const RunMethods PLANE_RUN = {sizeof(PlaneRun), begin, go_to, halt, progress, turnover, finish};
