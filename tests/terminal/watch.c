// --watch.
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "tests/terminal/test.h"

#define ESCAPE "\033"
#define HOME ESCAPE "[H"
#define END_LINE ESCAPE "[K\n"
#define END_FRAME ESCAPE "[J"

#define WATCH_BLINKER "life blinker --size 3,3 --watch --delay 0"

enum { SYMBOLS = 95, SEQUENCE_SIZE = 32 };

static const char *await_frame(void) {
    await(HOME);
    return await(END_FRAME);
}

static void expect_only_home_erase_and_colour(const char *text) {
    for (text = strstr(text, ESCAPE); text; text = strstr(text, ESCAPE)) {
        EXPECT(text[1] == '[');
        const size_t parameters = strspn(text + 2, "0123456789;");
        text += 2 + parameters;
        EXPECT(*text == 'm' || (parameters == 0 && *text && strchr("HKJ", *text)));
    }
}

static void watch_sends_only_home_erase_and_colour(void) {
    start("life wireworld --watch --delay 0 --generations 3");
    const char *shown = await_exit(0);
    expect_only_home_erase_and_colour(shown);
    EXPECT(count_of(shown, HOME) == 4);
    expect_holds(shown, "m@");
    expect_holds(shown, END_FRAME "STOPPED AT GENERATION 3.\n");
}

static void watch_under_no_color_draws_plainly_in_place(void) {
    start("NO_COLOR=1 " WATCH_BLINKER);
    await_frame();
    expect_same(await(END_FRAME), HOME "GENERATION 1  POPULATION 3" END_LINE ".*." END_LINE
                                       ".*." END_LINE ".*." END_LINE END_FRAME);
    await_frame();
    expect_same(await_exit(0),
                "STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.\nLEFT: 1 BLINKER.\n");
}

static void watch_takes_an_empty_no_color_as_unset(void) {
    start("NO_COLOR= " WATCH_BLINKER);
    expect_holds(await_exit(0), "m***");
}

static void watch_spaces_a_wide_board(void) {
    start("NO_COLOR=1 " WATCH_BLINKER " --wide");
    expect_holds(await_exit(0), ". . ." END_LINE "* * *" END_LINE);
}

static void watch_lets_the_environment_overrule_the_size(void) {
    start("NO_COLOR=1 LINES=10 COLUMNS=12 life block --watch --delay 0");
    expect_holds(await_exit(0), "\n.....**.....\n");
}

static void watch_fits_the_view_all_to_the_window(void) {
    resize_window(7, 60);
    start("NO_COLOR=1 life block --size 2,2 --edge endless --view all --watch --delay 0");
    expect_holds(await_exit(0), "POPULATION 4  VIEW 0,-28:4,31" END_LINE);
}

static void expect_usual_printout(const char *text) {
    expect_lacks(text, ESCAPE);
    expect_holds(text, "\n\nGENERATION 1  POPULATION 3\n.*.\n.*.\n.*.\n\n");
}

static void watch_prints_as_usual_on_a_dumb_terminal(void) {
    start("TERM=dumb " WATCH_BLINKER);
    expect_usual_printout(await_exit(0));
    start("sh -c 'unset TERM; exec " WATCH_BLINKER "'");
    expect_usual_printout(await_exit(0));
}

static void watch_prints_as_usual_to_a_file(void) {
    start(WATCH_BLINKER " >game");
    expect_same(await_exit(0), "");
    expect_usual_printout(read_file("game"));
}

static void watch_scrolls_the_seed_away_before_it_draws(void) {
    start("life --random 30 --watch --generations 0");
    await("the seed is");
    EXPECT(count_of(await(HOME), "\n") == 24);
    await_exit(0);
}

static void watch_shows_a_teletype_page_whole(void) {
    start("life blinker --size 22,80 --watch --generations 0");
    const char *frame = await_frame();
    expect_lacks(frame, "CROPPED");
    EXPECT(count_of(frame, "\n") == 23);
    expect_lacks(frame, "." END_LINE); // it would erase the last column
    await_exit(0);
}

static void watch_crops_to_the_middle_of_a_pattern(void) {
    start("life block --size 100,200 --watch --generations 0");
    expect_lacks(await(HOME), "warning");
    const char *frame = await(END_FRAME);
    expect_holds(frame, "POPULATION 4  CROPPED TO ROWS 41-60 COLUMNS 61-140" END_LINE);
    EXPECT(count_of(frame, ".") == 20 * 80 - 4 && count_of(frame, "*") == 4);
    await_exit(0);
}

static void watch_crops_to_the_corner_that_holds_the_counters(void) {
    write_file("corner.txt", "100,200\n99,1\n99,2\n100,1\n100,2\n");
    start("life corner.txt --watch --generations 0");
    const char *frame = await_frame();
    expect_holds(frame, "CROPPED TO ROWS 81-100 COLUMNS 1-80");
    EXPECT(count_of(frame, "*") == 4);
    await_exit(0);
}

static void watch_follows_the_size_of_the_window(void) {
    start("life --watch " ENDLESS_GLIDER);
    EXPECT(count_of(await_frame(), "\n") == 1 + 19);
    resize_window(10, 22);
    await("CROPPED");
    const char *frame = await_frame();
    expect_lacks(frame, "POP");
    EXPECT(count_of(frame, ".") + count_of(frame, "*") == 6 * 22);
    resize_window(24, 80);
    await("POPULATION 5" END_LINE);
    EXPECT(count_of(await(END_FRAME), "\n") == 19);
    press(CTRL_C);
    await(END_FRAME "INTERRUPTED AT GENERATION ");
    await_death(SIGINT);
}

// Writes a script of one row that holds every symbol but the fill.
static void write_script_of_all_symbols(const char *name) {
    char script[SYMBOLS * SEQUENCE_SIZE];
    int length = sprintf(script, "world %d 1 ' ' 1 ' ' rules count end setup\n", SYMBOLS - 1);
    for (int symbol = '!'; symbol <= '~'; symbol++)
        length += sprintf(script + length, "cell '%s%c' %d 0\n", strchr("'\\", symbol) ? "\\" : "",
                          symbol, symbol - '!');
    sprintf(script + length, "end\n");
    write_file(name, script);
}

static void watch_gives_each_symbol_its_own_colour(void) {
    write_script_of_all_symbols("all.world");
    resize_window(24, 100);
    start("life all.world --watch --generations 0");
    const char *frame = await_frame();
    const char *next = strstr(frame, END_LINE) + strlen(END_LINE);
    for (int symbol = '!'; symbol <= '~'; symbol++) {
        const size_t length = strcspn(next, "m") + 1;
        char colour[SEQUENCE_SIZE];
        snprintf(colour, sizeof colour, "%.*s", (int)length, next);
        EXPECT(count_of(frame, colour) == 1 && next[length] == symbol);
        next += length + 1;
    }
    expect_same(next, ESCAPE "[0m" END_LINE END_FRAME);
    await_exit(0);
}

// The second line shades from state 1 to state 3, and the third gives state 3 another colour.
static void watch_takes_a_rule_files_colours(void) {
    write_file("Tint.rule", "@RULE Tint\n@TABLE\nn_states:4\nneighborhood:Moore\nsymmetries:none\n"
                            "@COLORS\n0 0 0 200 100 0\n3 7 8 9 grey\n");
    write_file("tint.rle", "x = 3, y = 1, rule = Tint\nABC!\n");
    start("life tint.rle --watch --generations 0");
    expect_holds(await_exit(0),
                 "38;2;0;0;0m*" ESCAPE "[0;38;2;100;50;0ma" ESCAPE "[0;38;2;7;8;9mb");
}

const Test WATCH_TESTS[] = {
    TEST(watch_sends_only_home_erase_and_colour),
    TEST(watch_under_no_color_draws_plainly_in_place),
    TEST(watch_takes_an_empty_no_color_as_unset),
    TEST(watch_spaces_a_wide_board),
    TEST(watch_fits_the_view_all_to_the_window),
    TEST(watch_lets_the_environment_overrule_the_size),
    TEST(watch_prints_as_usual_on_a_dumb_terminal),
    TEST(watch_prints_as_usual_to_a_file),
    TEST(watch_scrolls_the_seed_away_before_it_draws),
    TEST(watch_shows_a_teletype_page_whole),
    TEST(watch_crops_to_the_middle_of_a_pattern),
    TEST(watch_crops_to_the_corner_that_holds_the_counters),
    TEST(watch_follows_the_size_of_the_window),
    TEST(watch_gives_each_symbol_its_own_colour),
    TEST(watch_takes_a_rule_files_colours),
    {0},
};
