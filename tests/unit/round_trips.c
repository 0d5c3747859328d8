// A random board, laws and edge, saved and opened again, give the same later generations.
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "help/console/session.h"
#include "rules/board/board.h"
#include "rules/game/replace.h"
#include "rules/game/save.h"
#include "rules/law/lifelike.h"
#include "tests/unit/naive.h"
#include "tests/unit/samples.h"
#include "tests/unit/unit.h"

enum { TRIALS = 120, GENERATIONS = 3 };

typedef struct {
    char text[256];
    size_t length;
} Spelling;

static void add_list(Random *random, unsigned most, bool with_letters, Spelling *rule) {
    for (unsigned count = 0; count <= most; count++) {
        if (random_below(random, 5) >= 2)
            continue;
        rule->text[rule->length++] = (char)('0' + count);
        for (const char *letter = isotropic_letters(AROUND_ALL, count); with_letters && *letter;
             letter++)
            if (random_below(random, 2))
                rule->text[rule->length++] = *letter;
    }
    rule->text[rule->length++] = '/';
}

// Makes the law of any kind of rule string, with two states or up to `most_states`.
static Law *sample_rule(Random *random, unsigned most_states) {
    static const struct {
        unsigned neighbours;
        const char *last;
    } KINDS[] = {{8, ""}, {8, ""}, {4, "V"}, {6, "H"}};
    const uint32_t kind = random_below(random, COUNT_OF(KINDS));
    Spelling rule = {.length = 0};
    add_list(random, KINDS[kind].neighbours, kind == 0, &rule);
    add_list(random, KINDS[kind].neighbours, kind == 0, &rule);
    const unsigned states = random_below(random, 2) ? 2 : 2 + random_below(random, most_states - 1);
    snprintf(rule.text + rule.length, sizeof rule.text - rule.length, "%u%s", states,
             KINDS[kind].last);
    return named_law(rule.text);
}

static Law *law_for(const Format *format, Random *random) {
    static const char *const SHIPPED[] = {"wireworld", "brians-brain", "langtons-ant", "rule-90"};
    const bool plain = random_below(random, 4) != 0;
    if (format == &WORLD_FORMAT)
        return plain ? sample_law(random, STATE_LIMIT) : sample_rule(random, 64);
    if (format->holds == HOLDS_COUNTERS)
        return sample_rule(random, 2);
    return plain ? sample_rule(random, 64)
                 : named_law(
                       SHIPPED[random_below(random, format->holds == HOLDS_PUBLIC_LAWS ? 2 : 4)]);
}

static bool same_future(const World *a, const World *b) {
    Grid grids[] = {grid_of(a->board), grid_of(b->board)};
    bool same = a->edge == b->edge && grid_equals(grids[0], grids[1]);
    for (unsigned generation = 0; same && generation < GENERATIONS; generation++) {
        const Grid next[] = {naive_step(grids[0], a->law, a->edge),
                             naive_step(grids[1], b->law, b->edge)};
        grid_free(grids[0]);
        grid_free(grids[1]);
        memcpy(grids, next, sizeof grids);
        same = grid_equals(grids[0], grids[1]);
    }
    grid_free(grids[0]);
    grid_free(grids[1]);
    return same;
}

// Whether two worlds have the same counters, wherever on their boards they are.
static bool same_counters(const World *a, const World *b) {
    const Box boxes[] = {board_bounds(a->board), board_bounds(b->board)};
    bool same = size_equals(boxes[0].size, boxes[1].size);
    for (int64_t row = 0; same && row < boxes[0].size.rows; row++)
        for (int64_t column = 0; same && column < boxes[0].size.columns; column++)
            same = board_get(a->board,
                             (Point){boxes[0].corner.row + row, boxes[0].corner.column + column}) ==
                   board_get(b->board,
                             (Point){boxes[1].corner.row + row, boxes[1].corner.column + column});
    return same;
}

static bool reopens(const World *world, char *path, bool (*alike)(const World *, const World *)) {
    Session session;
    char program[] = "life";
    char *arguments[] = {program, path, NULL};
    const bool same = session_open(&session, 2, arguments) == EVENT_PLAY &&
                      alike(world, &session.list.game->world);
    return session_close(&session) == STATUS_OK && same;
}

static bool make_scratch(char path[PATH_SIZE]) {
    const char *folder = getenv("TMPDIR");
    snprintf(path, PATH_SIZE, "%s/life-test-XXXXXX", folder ? folder : "/tmp");
    const int descriptor = mkstemp(path);
    return descriptor >= 0 && close(descriptor) == 0;
}

static bool round_trips(const Format *format, bool (*alike)(const World *, const World *)) {
    char path[PATH_SIZE];
    bool passed = make_scratch(path);
    for (unsigned seed = 0; passed && seed < TRIALS; seed++) {
        Random random = {.seed = seed};
        const uint32_t rows = 1 + random_below(&random, seed % 2 ? 6 : 70);
        const Size size = {rows, 1 + random_below(&random, seed % 2 ? 140 : 6)};
        Game game = {.world = sample_world(&random, law_for(format, &random), size),
                     .settings.size = {size, ORIGIN_PLAYER}};
        passed = (save_game(&game, (Destination){path, format, NULL}, &LOUD) &&
                  reopens(&game.world, path, alike)) ||
                 failure("seed %u", seed);
        world_free(&game.world);
    }
    unlink(path);
    return passed;
}

static bool through_rle(void) {
    return round_trips(&RLE_FORMAT, same_future);
}

static bool through_macrocell(void) {
    return round_trips(&MACROCELL_FORMAT, same_future);
}

static bool through_script(void) {
    return round_trips(&WORLD_FORMAT, same_future);
}

static bool through_list(void) {
    return round_trips(&COORDS_FORMAT, same_future);
}

static bool through_plaintext(void) {
    return round_trips(&PLAINTEXT_FORMAT, same_counters);
}

static bool through_life_106(void) {
    return round_trips(&LIFE_106_FORMAT, same_counters);
}

// Writes a board as a grid in a random spelling, since the program writes none.
static void write_grid(FILE *out, const Board *board, Random *random) {
    static const char *const MARKS[][2] = {{".", "#"}, {"0", "1"}, {"-", "X"}, {"_", "*"}};
    static const char *const GAPS[] = {"", ",", "; "};
    static const char *const ENDS[][2] = {{"", "\n"}, {"\"", "\"\r\n"}, {"[", "],"}};
    const char *const *marks = MARKS[random_below(random, COUNT_OF(MARKS))];
    const char *const *ends = ENDS[random_below(random, COUNT_OF(ENDS))];
    const char *gap = GAPS[random_below(random, COUNT_OF(GAPS))];
    const Size size = board_size(board);
    fprintf(out, "%s\n", size_text(size).text);
    for (Point at = {0, 0}; at.row < size.rows; at = (Point){at.row + 1, 0}) {
        for (; at.column < size.columns; at.column++)
            fprintf(out, "%s%s", at.column ? gap : ends[0], marks[board_get(board, at)]);
        fputs(ends[1], out);
    }
}

static bool through_grid(void) {
    char path[PATH_SIZE];
    bool passed = make_scratch(path);
    for (unsigned seed = 0; passed && seed < TRIALS; seed++) {
        Random random = {.seed = seed};
        const uint32_t rows = 2 + random_below(&random, 6);
        const Size size = {rows, 5 + random_below(&random, seed % 2 ? 200 : 6)};
        World world = empty_world(named_law("life"), size, EDGE_DEAD);
        sprinkle(&world, &random, (Point){0, 0}, size);
        board_fill(world.board, (Box){{0, 0}, {1, 1}}, seed % 4 > 0);
        board_fill(world.board, (Box){{0, 1}, {1, 1}}, STATE_EMPTY); // or 1,1 might be a pair
        FILE *out = fopen(path, "w");
        if (out)
            write_grid(out, world.board, &random);
        passed = (out && fclose(out) == 0 && reopens(&world, path, same_future)) ||
                 failure("seed %u", seed);
        world_free(&world);
    }
    unlink(path);
    return passed;
}

static bool temporary_file_is_closed(void) {
    char path[PATH_SIZE];
    Replacement replacement;
    struct stat status;
    bool passed =
        make_scratch(path) && chmod(path, S_IWUSR) == 0 && replace_begin(&replacement, path, &LOUD);
    if (passed) {
        passed = stat(replacement.temporary, &status) == 0 &&
                 (status.st_mode & (S_IRUSR | S_IRWXG | S_IRWXO)) == 0;
        replace_abandon(&replacement);
    }
    unlink(path);
    return passed;
}

const Test ROUND_TRIP_TESTS[] = {
    {"round trip: a board comes back from RLE", through_rle},
    {"round trip: a board comes back from macrocell", through_macrocell},
    {"round trip: a board comes back from a rule script", through_script},
    {"round trip: a board comes back from a coordinate list", through_list},
    {"round trip: a board comes back from plaintext", through_plaintext},
    {"round trip: a board comes back from Life 1.06", through_life_106},
    {"round trip: a board comes back from a grid", through_grid},
    {"saving: the temporary file is no more open than the old one", temporary_file_is_closed},
    {0},
};
