// Repeats are noticed as on a board (board_run.c): each generation's hash is kept, up to the limit
// of the history, and after that only that of a snapshot, which is taken at doubling intervals. A
// hash only proposes. The earlier generation is played again from a snapshot, and compared.
#include "rules/engine/lookout.h"

#include "rules/engine/growth.h"
#include "rules/engine/history.h"
#include "rules/engine/signature.h"

struct Lookout {
    Field *field;
    Tree *tree;
    RunKind kind;
    uint64_t generation; // at age 0
    Signature signature;
    uint64_t signed_age;
    History history;
    Growth *growth; // NULL if that is no ending

    Root origin;   // the generation of age 0
    Root snapshot; // a later one
    uint64_t snapshot_age;
    uint64_t snapshot_hash;

    // While a proof is under way.
    Field replay;
    uint64_t replay_start; // the age that it started from
    uint32_t suspect;      // those before it differ from the present generation
};

Lookout *lookout_new(Field *field, Tree *tree, Root root, uint64_t generation, RunKind kind) {
    Lookout *lookout = memory_alloc(1, sizeof *lookout);
    if (!lookout)
        return NULL;
    *lookout = (Lookout){field, tree, kind, generation, .origin = root, .snapshot = root};
    tree_hold(tree, &lookout->origin);
    tree_hold(tree, &lookout->snapshot);
    const bool counting = kind == RUN_TO_ENDING || kind == RUN_TO_SUSPICION;
    signature_init(&lookout->signature, field, counting);
    if (!counting || (lookout->growth = growth_new(kind == RUN_TO_SUSPICION)))
        return lookout;
    lookout_free(lookout);
    return NULL;
}

void lookout_free(Lookout *lookout) {
    if (!lookout)
        return;
    tree_release(lookout->tree, &lookout->origin);
    tree_release(lookout->tree, &lookout->snapshot);
    field_free(&lookout->replay);
    memory_free(lookout->growth);
    history_free(&lookout->history);
    signature_free(&lookout->signature);
    memory_free(lookout);
}

// ---- Comparing

// Whether each tile of one field is what another has `shift` further on.
static bool tiles_are_in(const Field *a, const Field *b, Point shift) {
    const Program *program = a->program;
    const unsigned down = (uint64_t)shift.row % TILE_ROWS;
    const unsigned across = (uint64_t)shift.column % WORD_BITS;
    for (size_t i = 0; i < a->count; i++) {
        const Point place = {a->tiles[i]->place.row + shifted_down(shift.row, TILE_LEVEL),
                             a->tiles[i]->place.column + shifted_down(shift.column, TILE_LEVEL)};
        const uint64_t *words = field_words(a, a->tiles[i], false);
        const uint64_t *under[QUARTERS];
        for (unsigned k = 0; k < QUARTERS; k++)
            under[k] = field_words_at(b, (Point){place.row + k / 2, place.column + k % 2});
        for (unsigned word = 0; word < program->bit_planes * TILE_ROWS; word++) {
            const unsigned row = word % TILE_ROWS;
            const size_t plane = word - row;
            const uint64_t *const *pair = row + down < TILE_ROWS ? under : under + 2;
            const size_t at = plane + row_place(program, (row + down) % TILE_ROWS);
            const uint64_t theirs =
                pair[0][at] >> across | (across ? pair[1][at] << (WORD_BITS - across) : 0);
            if (words[plane + row_place(program, row)] != theirs)
                return false;
        }
    }
    return true;
}

// What must be the same in a repeat, beside the shape: under laws that alternate whether the age is
// odd, and in a ribbon how far across it the counters are.
static uint64_t setting_of(const Field *field, uint64_t age, Point first) {
    const Regime *regime = &field->regime;
    const int64_t across = regime->ribbon ? ribbon_across(regime->ribbon, first) : 0;
    return (uint64_t)across * 2 + (regime->programs[0] != regime->programs[1] ? age % 2 : 0);
}

static bool is_repeat(const Lookout *lookout, uint64_t age, Point *moved) {
    const Field *now = lookout->field;
    const Field *then = &lookout->replay;
    Point firsts[2];
    if (!first_counter(then, then->tiles, then->count, &firsts[0]) ||
        !first_counter(now, now->tiles, now->count, &firsts[1]) ||
        setting_of(now, age, firsts[0]) != setting_of(now, now->age, firsts[1]))
        return false;
    *moved = (Point){0, 0};
    if (lookout->kind != RUN_TO_REST)
        *moved = point_minus(firsts[1], firsts[0]);
    return tiles_are_in(then, now, *moved) && tiles_are_in(now, then, point_times(*moved, -1));
}

// ---- Proving. These give OUTCOME_ARRIVED for no repeat.

static Outcome try_age(Lookout *lookout, uint64_t age, int64_t *effort, Findings *findings) {
    const Field *field = lookout->field;
    Field *replay = &lookout->replay;
    if (!replay->program) {
        lookout->replay_start = age >= lookout->snapshot_age ? lookout->snapshot_age : 0;
        const Program *const *programs = field->regime.programs;
        const bool odd = lookout->replay_start % 2;
        if (!field_init(replay, lookout->tree,
                        lookout->replay_start ? lookout->snapshot : lookout->origin,
                        (Regime){{programs[odd], programs[!odd]}, field->regime.ribbon},
                        field->tuning, field->byte_limit))
            return OUTCOME_FAILED;
    }
    while (lookout->replay_start + replay->age < age) {
        if (*effort <= 0)
            return OUTCOME_BUSY;
        *effort -= (int64_t)field_cost(replay);
        if (!field_step(replay))
            return OUTCOME_FAILED;
    }
    Point moved;
    if (!is_repeat(lookout, age, &moved))
        return OUTCOME_ARRIVED;
    *findings = (Findings){.period = field->age - age, .moved = moved};
    return moved.row || moved.column ? OUTCOME_SPACESHIP : OUTCOME_STABLE;
}

static bool take_snapshot(Lookout *lookout, uint64_t hash) {
    lookout->snapshot_age = lookout->field->age;
    lookout->snapshot_hash = hash;
    tree_tidy(lookout->tree);
    return field_to_tree(lookout->field, false, lookout->tree, &lookout->snapshot);
}

// While there is a history, a snapshot is taken whenever the age has grown by a share, which bounds
// the replay for a short period.
static bool remember(Lookout *lookout, uint64_t hash) {
    enum { LEAST_INTERVAL = 256, SHARE_OF_AGE = 4 };
    const uint64_t age = lookout->field->age;
    const uint64_t limit = lookout->field->tuning->history_limit;
    const uint64_t last = lookout->snapshot_age;
    if (age == limit)
        history_free(&lookout->history);
    if (age >= limit)
        return (age > limit && age < 2 * last) || take_snapshot(lookout, hash);
    return history_add(&lookout->history, hash) &&
           (age < last + LEAST_INTERVAL + last / SHARE_OF_AGE || take_snapshot(lookout, hash));
}

static Outcome check_repeat(Lookout *lookout, int64_t *effort, Findings *findings) {
    const Field *field = lookout->field;
    uint64_t hash = signature_in_place(&lookout->signature);
    if (lookout->kind != RUN_TO_REST && !signature_of_shape(&lookout->signature, &hash))
        return OUTCOME_FAILED;
    hash ^= bits_mix(setting_of(field, field->age, lookout->signature.anchor));
    hash &= field->tuning->hash_mask;
    Outcome outcome = OUTCOME_ARRIVED;
    if (field->age > field->tuning->history_limit && hash == lookout->snapshot_hash)
        outcome = try_age(lookout, lookout->snapshot_age, effort, findings);
    while (outcome == OUTCOME_ARRIVED && history_find(&lookout->history, hash, &lookout->suspect)) {
        outcome = try_age(lookout, lookout->suspect, effort, findings);
        lookout->suspect += outcome == OUTCOME_ARRIVED;
    }
    if (outcome != OUTCOME_ARRIVED)
        return outcome;
    if (lookout->replay.program)
        field_free(&lookout->replay);
    lookout->suspect = 0;
    return remember(lookout, hash) ? OUTCOME_ARRIVED : OUTCOME_FAILED;
}

// The endings, in their order of precedence.
Outcome lookout_judge(Lookout *lookout, int64_t *effort, Findings *findings) {
    const Field *field = lookout->field;
    if (lookout->signed_age != field->age)
        signature_update(&lookout->signature);
    lookout->signed_age = field->age;
    if (signature_in_place(&lookout->signature) == 0 &&
        !first_counter(field, field->tiles, field->count, &(Point){0}))
        return OUTCOME_EXTINCT;
    const Outcome repeat = check_repeat(lookout, effort, findings);
    if (repeat == OUTCOME_ARRIVED && lookout->growth &&
        growth_note(lookout->growth, lookout->generation + field->age,
                    lookout->signature.populations[field->age % 2], findings))
        return OUTCOME_GROWING;
    return repeat;
}
