// The unit and property tests. Each is a function that returns whether it passed.
#ifndef LIFE_UNIT_H
#define LIFE_UNIT_H

#include "rules/base/report.h"

typedef struct {
    const char *name; // NULL ends a list
    bool (*run)(void);
} Test;

extern const Test BOARD_TESTS[], STEPPING_TESTS[], ENDING_TESTS[], LAW_TESTS[], ROUND_TRIP_TESTS[],
    EDIT_TESTS[], PLANE_TESTS[], CENSUS_TESTS[], SOUP_TESTS[], TABLE_TESTS[], TUBE_TESTS[],
    SEEK_TESTS[], REASON_TESTS[], GIF_TESTS[], WIDE_TESTS[], ENGINE_TESTS[], REARRANGING_TESTS[],
    SEARCH_TESTS[], MANUAL_TESTS[];

// Says why a test is failing, and returns false.
PRINTF_LIKE(1, 2) bool failure(const char *format, ...);

// A place whose errors and warnings are shown as such reasons.
extern const Place LOUD;

#endif
