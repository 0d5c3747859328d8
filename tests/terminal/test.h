// What the tests at a terminal have in common. Each runs in a process of its own, in an empty
// folder, and ends at its first failure.
#ifndef LIFE_TERMINAL_TEST_H
#define LIFE_TERMINAL_TEST_H

#include "tests/terminal/terminal.h"

typedef struct {
    const char *name;
    void (*run)(void);
} Test;

#define TEST(function)                                                                             \
    { #function, function }

// Each list ends with a test that has no name.
extern const Test DIALOGUE_TESTS[];
extern const Test INTERRUPT_TESTS[];
extern const Test CANCELLING_TESTS[];
extern const Test WATCH_TESTS[];
extern const Test KEY_TESTS[];
extern const Test EDITOR_TESTS[];
extern const Test PROGRESS_TESTS[];
extern const Test PIPE_TESTS[];

#define SIZE_PROMPT "NUMBER OF ROWS,COLUMNS? "
#define RULE_PROMPT "RULE SCRIPT (RETURN FOR LIFE)? "
#define READY_PROMPT "READY\n? "
#define ANOTHER_PROMPT "ANOTHER GAME? "

// A game that goes on until the test ends it: the glider is home only after 4 x 19 x 23 steps.
#define ENDLESS_GLIDER "glider --size 19,23 --edge wrap --delay 50"

#define EXPECT(condition) ((condition) ? (void)0 : fail_test("not true", #condition))

void expect_same(const char *text, const char *expected);
void expect_holds(const char *text, const char *part);
void expect_lacks(const char *text, const char *part);
int count_of(const char *text, const char *part);

void write_file(const char *name, const char *text);

// The text lasts until the next call.
const char *read_file(const char *name);

#endif
