// The line that a long quiet run shows, once it has been quiet for a second.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/terminal/test.h"

// Under the laws of Seeds a large random board never settles.
#define ENDLESS_SOUP "life --random 30 --seed 1 --size 200,200 --rule B2/S --edge wrap --quiet"

// Returns the length of the first progress line, which must be all that has been shown.
static size_t await_progress_line(const char *part) {
    expect_same(await("\r"), "\r");
    const char *line = await("\r");
    expect_holds(line, "GENERATION ");
    expect_holds(line, part);
    expect_lacks(line, "\n");
    return strlen(line) - 1;
}

// Checks that the last carriage return in the text follows blanks that cover the line.
static void expect_wiped(const char *text, size_t length) {
    const char *last_return = strrchr(text, '\r');
    if (!last_return)
        fail_test("expected", "a carriage return");
    size_t blanks = 0;
    while (last_return - blanks > text && *(last_return - blanks - 1) == ' ')
        blanks++;
    EXPECT(blanks >= length);
    expect_lacks(last_return, "A SECOND");
}

static void progress_shows_the_share_done_and_is_wiped(void) {
    start(ENDLESS_SOUP " --generations 1000000000000");
    const size_t length = await_progress_line(" A SECOND  0% DONE");
    press(CTRL_C);
    expect_wiped(await("POPULATION"), length);
    await("\nINTERRUPTED AT GENERATION ");
    await_death(SIGINT);
}

static void progress_fits_the_window_and_stays_out_of_the_game(void) {
    resize_window(24, 20);
    start(ENDLESS_SOUP " >game");
    const size_t length = await_progress_line("GENERATION");
    EXPECT(length < 20);
    send_signal(SIGTERM);
    expect_wiped(await_death(SIGTERM), length);
    expect_lacks(read_file("game"), "\r");
    EXPECT(count_of(read_file("game"), "\n") == 2);
}

static void progress_is_not_shown_for_a_short_run(void) {
    start("life block --quiet");
    expect_same(await_exit(0),
                "GENERATION 1  POPULATION 4\n"
                "STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.\nLEFT: 1 BLOCK.\n");
}

// The table is that of the same number of soups, played without a break.
static void ctrl_c_keeps_the_soups_that_are_done(void) {
    start("sh -c 'exec life --soups 1e12 --size 6,6 >broken'");
    await("\rSOUP ");
    press(CTRL_C);
    await_death(SIGINT);
    const long done = strtol(read_file("broken") + strlen("SOUPS "), NULL, 10);
    EXPECT(done > 0);
    char command[128];
    snprintf(command, sizeof command, "sh -c 'life --soups %ld --size 6,6 | cmp - broken'", done);
    start(command);
    await_exit(0);
}

const Test PROGRESS_TESTS[] = {
    TEST(ctrl_c_keeps_the_soups_that_are_done),
    TEST(progress_shows_the_share_done_and_is_wiped),
    TEST(progress_fits_the_window_and_stays_out_of_the_game),
    TEST(progress_is_not_shown_for_a_short_run),
    {0},
};
