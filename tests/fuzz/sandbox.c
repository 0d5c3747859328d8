// Keeps the fuzzed program small, quick and off the disk.
#include "tests/fuzz/sandbox.h"

#include <stdlib.h>

#include "rules/base/source.h"
#include "rules/census/engine_proof.h"
#include "rules/engine/hashlife.h"
#include "rules/game/game.h"
#include "rules/game/replace.h"
#include "tests/faults/heap.h"

// ---- The allocator. A board of more than about 800,800 finds no room.

enum { LARGEST_BLOCK = 80 << 10, LARGEST_ARRAY = 1 << 20, LARGEST_TOOL = 4 << 20 };

// It is raised for the engine's own large blocks, whose size no input decides.
static size_t largest_block = LARGEST_BLOCK;

void *test_calloc(size_t count, size_t size) {
    return count <= largest_block / size ? calloc(count, size) : NULL;
}

void *test_realloc(void *block, size_t size) {
    return size <= LARGEST_ARRAY ? realloc(block, size) : NULL;
}

void test_free(void *block) {
    free(block);
}

// ---- In place of rules/game/replace.c. Every save goes to the same place in memory.

static char saved[64 << 10];
static long saved_length;

bool replace_check(const char *path, const Place *where) {
    (void)path, (void)where;
    return true;
}

bool replace_would_overwrite(const char *path) {
    return strncmp(path, "old.", strlen("old.")) == 0;
}

bool replace_is_stream(const char *path) {
    return strcmp(path, "-") == 0;
}

void replace_abandon(Replacement *replacement) {
    fclose(replacement->out);
}

bool replace_begin(Replacement *replacement, const char *path, const Place *where) {
    *replacement = (Replacement){.out = fmemopen(saved, sizeof saved, "w"), .path = path};
    return check_memory(replacement->out, where);
}

bool replace_finish(Replacement *replacement, const Place *where) {
    (void)where;
    FILE *out = replacement->out;
    saved_length = fflush(out) == 0 && !ferror(out) ? ftell(out) : -1;
    fclose(out);
    return true;
}

bool sandbox_saved(Text *text) {
    *text = (Text){saved, (size_t)saved_length};
    return text->length < sizeof saved;
}

// ---- The linker sends calls of f to __wrap_f, and calls of __real_f to f.

bool __real_source_open(Source *source, const char *path, const Place *where);
Outcome __real_run_to(Run *run, uint64_t goal);
bool __real_engine_find(Lookahead *ahead, uint64_t last, Engine *engine);
bool __real_workspace_new(const Program *program, uint64_t **workspace);
bool __real_leaper_init(Leaper *leaper, Tree *tree, const Program *program, const Tuning *tuning);
Board *__real_pattern_draw(Pattern *pattern, Topology topology, bool framed, unsigned states,
                           Random *random, const Place *where);

bool __wrap_workspace_new(const Program *program, uint64_t **workspace) {
    const size_t before = largest_block;
    largest_block = LARGEST_TOOL;
    const bool made = __real_workspace_new(program, workspace);
    largest_block = before;
    return made;
}

bool __wrap_leaper_init(Leaper *leaper, Tree *tree, const Program *program, const Tuning *tuning) {
    largest_block = LARGEST_TOOL;
    const bool made = __real_leaper_init(leaper, tree, program, tuning);
    largest_block = LARGEST_BLOCK;
    return made;
}

// Refuses a pattern of very many counters. On the plane they take time but no memory, so the
// allocator does not stop them.
Board *__wrap_pattern_draw(Pattern *pattern, Topology topology, bool framed, unsigned states,
                           Random *random, const Place *where) {
    enum { MOST_COUNTERS = 1 << 18 };
    if (!check_memory(pattern->counters <= MOST_COUNTERS, where))
        return NULL;
    return __real_pattern_draw(pattern, topology, framed, states, random, where);
}

bool __wrap_source_open(Source *source, const char *path, const Place *where) {
    return __real_source_open(source, strchr(path, '/') ? "" : path, where);
}

// Gives a proof enough effort for a small gun, and no more.
bool __wrap_engine_find(Lookahead *ahead, uint64_t last, Engine *engine) {
    enum { EFFORT = 10000000 };
    ahead->work.limit = EFFORT;
    return __real_engine_find(ahead, last, engine);
}

enum { TURN_LIMIT = 12 };
static unsigned turns;

// Cuts any play short after some turns.
Outcome __wrap_run_to(Run *run, uint64_t goal) {
    if (++turns <= TURN_LIMIT)
        return __real_run_to(run, goal);
    run->ending = (Ending){ENDING_STOPPED, .generation = run->generation};
    return turns > 2 * TURN_LIMIT ? OUTCOME_FAILED : OUTCOME_DONE;
}

void sandbox_reset(void) {
    turns = 0;
}
