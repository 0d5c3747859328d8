// Makes memory run out at a chosen moment.
//
//   FAIL_ALLOCATION=n   the nth allocation fails, counting from 1
//   FAIL_ALLOCATION=0   none does, and the last line of the standard error counts them
//
// A run that exits with a block still taken says so, and its status is STATUS_LEAK.
#include "tests/faults/heap.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { STATUS_LEAK = 99 };

// Only the first thread allocates, so these need no lock.
static long allocations;
static long doomed = -1;
static long blocks;

static void audit(void) {
    if (doomed == 0)
        fprintf(stderr, "%ld allocations\n", allocations);
    if (blocks == 0)
        return;
    fprintf(stderr, "%ld blocks leaked\n", blocks);
    fflush(stderr);
    _Exit(STATUS_LEAK);
}

static bool granted(void) {
    if (allocations == 0) {
        const char *choice = getenv("FAIL_ALLOCATION");
        if (choice)
            doomed = strtol(choice, NULL, 10);
        atexit(audit);
    }
    return ++allocations != doomed;
}

void *test_calloc(size_t count, size_t size) {
    void *block = granted() ? calloc(count, size) : NULL;
    blocks += block != NULL;
    return block;
}

void *test_realloc(void *block, size_t size) {
    const bool fresh = block == NULL;
    void *resized = granted() ? realloc(block, size) : NULL;
    blocks += fresh && resized;
    return resized;
}

void test_free(void *block) {
    blocks -= block != NULL;
    free(block);
}
