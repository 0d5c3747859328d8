// GOTO and BACK, against a diary that the naive stepper keeps of every generation.
#include "rules/game/edit.h"
#include "tests/unit/naive.h"
#include "tests/unit/samples.h"
#include "tests/unit/unit.h"

// On a roomy board no counter comes near a side, so it can have any edge. A small one is bounded.
enum { LAST = 14, PATCH = 6, SMALL = 8, ROOMY = PATCH + 2 * LAST + 4, TRIALS = 60, MOVES = 25 };

static const char *const RULES[] = {"life", "B36/S125", "B2/S3", "brians-brain", "345/2/4"};

typedef struct {
    Grid grid;
    const Law *law;
    Topology topology;
} Entry;

typedef struct {
    Random random;
    bool roomy;
    Law *laws[COUNT_OF(RULES)];
    Game *game;
    Entry diary[LAST + 1];
    uint64_t count; // of its entries
    bool vague;     // whether an edit has changed nothing, so that later ones may yet stand
} Trial;

// ---- The diary

static void drop_entries(Trial *trial, uint64_t from) {
    while (trial->count > from)
        grid_free(trial->diary[--trial->count].grid);
}

// Gives the generation that can be reached, since the board limit may come first.
static uint64_t write_up_to(Trial *trial, uint64_t goal) {
    while (trial->count <= goal) {
        Entry entry = trial->diary[trial->count - 1];
        if (entry.topology.edge == EDGE_STOP && naive_spills(entry.grid, entry.law))
            return trial->count - 1;
        entry.grid = naive_step_within(entry.grid, entry.law, entry.topology);
        trial->diary[trial->count++] = entry;
    }
    return goal;
}

static bool is_as_written(const Trial *trial, uint64_t generation) {
    const World *world = &trial->game->world;
    const Entry *entry = &trial->diary[generation];
    return trial->game->generation == generation && world->law == entry->law &&
           world->edge == entry->topology.edge && world->seam.shift == entry->topology.seam.shift &&
           world->seam.sideways == entry->topology.seam.sideways &&
           grid_matches(entry->grid, world->board);
}

static void write_present(Trial *trial) {
    const World *world = &trial->game->world;
    drop_entries(trial, trial->game->generation);
    trial->diary[trial->count++] =
        (Entry){grid_of(world->board), world->law, world_topology(world)};
}

// ---- Edits. Those that the game refuses must leave no trace.

static Settings any_edge(Trial *trial) {
    Topology topology = {.edge = (Edge)(EDGE_STOP + random_below(&trial->random, EDGE_SPHERE))};
    if (!trial->roomy && edge_is_open(topology.edge))
        topology.edge = EDGE_WRAP;
    if (edge_is_tube(topology.edge) || topology.edge == EDGE_SHIFTED || topology.edge == EDGE_KLEIN)
        topology.seam.sideways = random_below(&trial->random, 2);
    if (topology.edge == EDGE_SHIFTED)
        topology.seam.shift = 1 + (int32_t)random_below(&trial->random, 3);
    return (Settings){.edge = {topology.edge, ORIGIN_PLAYER, topology.seam}};
}

static void put_patch(Trial *trial) {
    Game *game = trial->game;
    World patch = sample_world(&trial->random, law_hold(game->world.law), (Size){PATCH, PATCH});
    const Point corner = size_centred((Size){PATCH, PATCH}, board_size(game->world.board));
    edit_put(game, &patch, (Pose){.corner = corner}, SILENTLY);
    world_free(&patch);
}

static void edit_once(Trial *trial) {
    Game *game = trial->game;
    const int64_t middle = board_size(game->world.board).rows / 2;
    const uint32_t choice = random_below(&trial->random, COUNT_OF(RULES));
    switch (random_below(&trial->random, 8)) {
    case 0:
        game_choose(game, (Settings){.law = {trial->laws[choice], ORIGIN_PLAYER}}, SILENTLY);
        break;
    case 1:
    case 2:
        game_choose(game, any_edge(trial), SILENTLY);
        break;
    case 3:
        edit_erase(game, text_of(size_text((Size){middle, middle - 2 + choice}).text), SILENTLY);
        break;
    case 4:
        edit_undo(game, SILENTLY);
        break;
    case 5:
        if (!trial->roomy)
            edit_resize(game, (Size){SMALL + choice, SMALL + choice}, ORIGIN_PLAYER, SILENTLY);
        break;
    default:
        put_patch(trial);
    }
}

static void edit(Trial *trial) {
    for (uint32_t n = 1 + random_below(&trial->random, 3); n > 0; n--)
        edit_once(trial);
    trial->vague = is_as_written(trial, trial->game->generation);
    write_present(trial);
}

// ---- Moves

// These two give the ending, or ENDING_INTERRUPTED for a failure.
static EndingKind seek_to(Game *game, uint64_t goal) {
    const Plan plan = {RUN_REGARDLESS, goal, tuning_for(1), .turnover = goal % 2};
    Run *seek = seek_start(game, &plan, &LOUD);
    const EndingKind ending = seek && run_all_the_way(seek, goal) == OUTCOME_DONE
                                  ? seek->ending.kind
                                  : ENDING_INTERRUPTED;
    run_free(seek);
    return ending;
}

static EndingKind play(Game *game, uint64_t goal) {
    const Plan plan = {RUN_REGARDLESS, GENERATION_LIMIT, tuning_for(1), .turnover = false};
    Outcome outcome = OUTCOME_BUSY;
    while (outcome == OUTCOME_BUSY)
        outcome = game_play(game, &plan, goal, &LOUD);
    const EndingKind ending = outcome == OUTCOME_DONE ? game->run->ending.kind : ENDING_INTERRUPTED;
    game_restart(game);
    return ending;
}

// Plays or seeks to a generation at random, and checks it against the diary. Now and then it claims
// so much work that a checkpoint is due.
static bool move(Trial *trial) {
    Game *game = trial->game;
    const uint64_t present = game->generation;
    uint64_t goal = random_below(&trial->random, LAST + 1);
    const bool playing = goal > present && (trial->vague || random_below(&trial->random, 2));
    timeline_note(game);
    if (random_below(&trial->random, 2))
        timeline_is_due(game, UINT32_MAX);
    if (playing) {
        goal = MIN(goal, present + 3);
        drop_entries(trial, present + 1);
        trial->vague = false;
    }
    const uint64_t reached = write_up_to(trial, goal);
    const EndingKind ending = playing ? play(game, goal) : seek_to(game, goal);
    if (ending == ENDING_INTERRUPTED || (reached < goal && ending != ENDING_LIMIT) ||
        !is_as_written(trial, reached))
        return failure("from generation %d to %d", (int)present, (int)goal);
    return true;
}

static bool try_moves(uint64_t seed, bool roomy) {
    Trial trial = {{.seed = seed}, .roomy = roomy};
    for (size_t i = 0; i < COUNT_OF(RULES); i++)
        trial.laws[i] = named_law(RULES[i]);
    const int64_t side = roomy ? ROOMY : SMALL;
    trial.game = game_new(
        (Settings){.size = {{side, side}, ORIGIN_PLAYER}, .law = {trial.laws[0], ORIGIN_PLAYER}},
        &LOUD);
    put_patch(&trial);
    write_present(&trial);
    bool passed = true;
    for (unsigned i = 0; passed && i < MOVES; i++) {
        if (random_below(&trial.random, 2))
            edit(&trial);
        passed = move(&trial);
    }
    drop_entries(&trial, 0);
    game_free(trial.game);
    for (size_t i = 0; i < COUNT_OF(RULES); i++)
        law_release(trial.laws[i]);
    return passed || failure("seed %d", (int)seed);
}

static bool on_every_edge(void) {
    bool passed = true;
    for (unsigned seed = 0; passed && seed < 4 * TRIALS; seed++)
        passed = try_moves(seed, seed < TRIALS);
    return passed;
}

// ---- What is kept

// Returns a game that play has started from, with this many squares each way.
static Game *started_game(int64_t side) {
    Game *game = game_new((Settings){.size = {{side, side}, ORIGIN_PLAYER}}, &LOUD);
    sprinkle(&game->world, &(Random){.seed = 1}, (Point){0, 0}, (Size){side, side});
    timeline_note(game);
    return game;
}

// With a checkpoint offered at each generation, going back by n needs no more than 2n played.
static bool checkpoints_thin_out(void) {
    enum { BITS = 12 };
    Game *game = started_game(3);
    bool passed = true;
    for (uint64_t present = 1; passed && present < 1 << BITS; present++) {
        timeline_move(game, present);
        timeline_add_checkpoint(game, game, UINT64_MAX);
        passed = game->timeline.checkpoints.count <= 2 * ((size_t)bits_highest(present) + 1);
        for (uint64_t back = 1; passed && back <= present; back += 1 + back / 4)
            passed = present - timeline_find(game, present - back)->generation <= 2 * back;
        if (!passed)
            failure("at generation %d", (int)present);
    }
    game_free(game);
    return passed;
}

static bool checkpoints_keep_to_their_share(void) {
    enum { ROOM = 3, SHARE = 8, PRESENT = 500 };
    Game *game = started_game(100);
    for (uint64_t present = 1; present <= PRESENT; present++) {
        timeline_move(game, present);
        timeline_add_checkpoint(game, game, board_bytes(game->world.board) * ROOM * SHARE);
    }
    const bool passed = game->timeline.checkpoints.count <= ROOM &&
                        timeline_find(game, PRESENT)->generation == PRESENT &&
                        timeline_find(game, PRESENT / 2)->generation == 0;
    game_free(game);
    return passed;
}

const Test SEEK_TESTS[] = {
    {"seeks: each generation is as it was played and edited, on every edge", on_every_edge},
    {"seeks: the checkpoints grow with the logarithm of the game", checkpoints_thin_out},
    {"seeks: the checkpoints keep to their share of memory", checkpoints_keep_to_their_share},
    {0},
};
