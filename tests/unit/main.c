// Runs the unit tests that its arguments choose.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/choosing.h"
#include "tests/unit/unit.h"

bool failure(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fputs("# ", stdout);
    vprintf(format, arguments);
    putchar('\n');
    va_end(arguments);
    return false;
}

static void hear(Listener *self, Severity severity, const Place *place, const char *at,
                 const char *message) {
    (void)self, (void)at;
    if (severity == SEVERITY_ERROR)
        failure("line %u: %s", place->line, message);
}

static Listener listener = {.hear = hear};
const Place LOUD = {.listener = &listener};

int main(int argc, char *argv[]) {
    const Test *const lists[] = {BOARD_TESTS,       STEPPING_TESTS, ENDING_TESTS, LAW_TESTS,
                                 ROUND_TRIP_TESTS,  EDIT_TESTS,     PLANE_TESTS,  CENSUS_TESTS,
                                 SOUP_TESTS,        TABLE_TESTS,    TUBE_TESTS,   SEEK_TESTS,
                                 REASON_TESTS,      GIF_TESTS,      WIDE_TESTS,   ENGINE_TESTS,
                                 REARRANGING_TESTS, SEARCH_TESTS,   MANUAL_TESTS};
    unsigned counts[2] = {0, 0};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (const Test *test = lists[i]; test->name; test++) {
            if (!choose_test(test->name, argc, argv))
                continue;
            const bool passed = test->run();
            printf("%s %s\n", passed ? "ok" : "not ok", test->name);
            fflush(stdout);
            counts[passed]++;
        }
    }
    return is_listing(argc, argv) || (counts[true] > 0 && counts[false] == 0) ? EXIT_SUCCESS
                                                                              : EXIT_FAILURE;
}
