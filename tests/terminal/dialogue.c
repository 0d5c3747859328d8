// The questions and answers, where a terminal makes them differ from a pipe's.
#include <stdlib.h>

#include "tests/terminal/test.h"

#define BLINKER_ENDING "STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.\n"
#define BLINKER_GAME                                                                               \
    "GENERATION 0  POPULATION 3\n...\n***\n...\n\n"                                                \
    "GENERATION 1  POPULATION 3\n.*.\n.*.\n.*.\n\n"                                                \
    "GENERATION 2  POPULATION 3\n...\n***\n...\n\n" BLINKER_ENDING

static void type_blinker(void) {
    answer(SIZE_PROMPT, "3,3");
    answer("END WITH 0,0.\n? ", "2,1 2,2 2,3");
    await("? ");
}

static void play_blinker(void) {
    type_blinker();
    type("0,0");
    answer(RULE_PROMPT, "");
}

static void a_mistake_costs_only_itself(void) {
    start("life");
    expect_same(await(SIZE_PROMPT), "LIFE.  TYPE HELP FOR DIRECTIONS.\n" SIZE_PROMPT);
    type("3,3");
    answer("END WITH 0,0.\n? ", "2,1");
    answer("? ", "2,2");
    answer("? ", "2,9");
    expect_same(await("\n? "), "?COLUMN 9 IS OFF THE BOARD: COLUMNS ARE 1 TO 3.\n? ");
    type("shwo");
    expect_holds(await("\n? "), "SHOW");
    type("2,3");
    answer("? ", "0,0");
    answer(RULE_PROMPT, "");
    expect_same(await(ANOTHER_PROMPT), BLINKER_GAME "LEFT: 1 BLINKER.\n" ANOTHER_PROMPT);
    type("no");
    expect_same(await_exit(0), "");
}

static void prompts_are_on_standard_error_and_the_game_is_not(void) {
    start("life >game");
    play_blinker();
    expect_same(await(ANOTHER_PROMPT), ANOTHER_PROMPT);
    type("no");
    await_exit(0);
    expect_same(read_file("game"), BLINKER_GAME);
}

static void end_of_input_at_the_size_leaves(void) {
    start("life");
    await(SIZE_PROMPT);
    press(CTRL_D);
    expect_same(await_exit(0), "\n");
}

static void end_of_input_ends_the_cells_and_more_can_be_typed(void) {
    start("life --delay 0");
    type_blinker();
    press(CTRL_D);
    answer(RULE_PROMPT, "");
    await(BLINKER_ENDING);
    answer(ANOTHER_PROMPT, "no");
    await_exit(0);
}

static void end_of_input_at_the_rule_leaves(void) {
    start("life");
    type_blinker();
    type("0,0");
    await(RULE_PROMPT);
    press(CTRL_D);
    expect_same(await_exit(0), "\n");
}

static void end_of_input_at_ready_leaves(void) {
    start("life --delay 0");
    type_blinker();
    type("step");
    await(READY_PROMPT);
    press(CTRL_D);
    expect_same(await_exit(0), "\n");
}

static void end_of_input_at_another_game_leaves(void) {
    start("life --delay 0");
    play_blinker();
    await(ANOTHER_PROMPT);
    press(CTRL_D);
    expect_same(await_exit(0), "\n");
}

static void save_asks_before_it_replaces(void) {
    write_file("old.rle", "precious\n");
    start("life");
    type_blinker();
    type("save old.rle");
    answer("REPLACE IT? ", "no");
    answer("NOT SAVED.\n? ", "save old.rle");
    await("REPLACE IT? ");
    press(CTRL_D);
    await("NOT SAVED.\n? ");
    expect_same(read_file("old.rle"), "precious\n");
    type("save old.rle");
    answer("REPLACE IT? ", "yes");
    answer("SAVED \"old.rle\".\n? ", "bye");
    await_exit(0);
    expect_holds(read_file("old.rle"), "3o!");
}

// A glider crosses an 8 by 8 torus in 32 generations.
static void play_goes_on_after_the_board_limit(void) {
    start("life --delay 0");
    answer(SIZE_PROMPT, "8,8");
    answer("? ", "1,2 2,3 3,1 3,2 3,3 0,0");
    answer(RULE_PROMPT, "");
    await("BOARD LIMIT AT GENERATION 20: A COUNTER WOULD BE BORN OFF THE BOARD.\n");
    expect_holds(await(ANOTHER_PROMPT), "EDGE WRAP");
    type("edge wrap");
    answer(ANOTHER_PROMPT, "cont");
    await("STABLE AT GENERATION 52: SAME AS GENERATION 20, PERIOD 32.\n");
    answer(ANOTHER_PROMPT, "no");
    await_exit(0);
}

static void the_board_limit_of_a_file_gets_a_hint(void) {
    start("life glider --size 5,5 --edge stop --quiet");
    await("BOARD LIMIT");
    expect_holds(await_exit(0),
                 "to play on, give --edge endless, wrap or dead, or a larger --size");
}

static void a_file_tells_of_the_edge_that_it_brings(void) {
    start("life gosper-gun --quiet");
    EXPECT(count_of(await_exit(0), "life: this game comes with the edge dead") == 1);
    start("life wireworld --quiet");
    expect_holds(await_exit(0), "life: this game comes with the edge wrap");
    write_file("fills.rle", "x = 1, y = 1, rule = B0/S8\no!\n");
    start("life fills.rle --quiet --generations 1");
    expect_holds(await_exit(0), "life: this game comes with the edge endless");
    start("life gosper-gun --quiet --edge wrap");
    expect_lacks(await_exit(0), "edge");
    start("life block --quiet");
    expect_lacks(await_exit(0), "edge");
    start("life gosper-gun --quiet >game");
    expect_same(await_exit(0), "");
}

// Three counters in a corner make a block.
static void a_cell_at_another_game_revives_the_board(void) {
    start("life --delay 0");
    answer(SIZE_PROMPT, "4,4");
    answer("? ", "2,2 0,0");
    answer(RULE_PROMPT, "");
    answer("EXTINCT AT GENERATION 1.\n" ANOTHER_PROMPT, "2,2 2,3 3,2");
    answer(READY_PROMPT, "cont");
    await("STABLE AT GENERATION 3: SAME AS GENERATION 2, PERIOD 1.\n");
    answer(ANOTHER_PROMPT, "no");
    await_exit(0);
}

static void a_board_too_wide_gets_one_warning(void) {
    start("life blinker --size 5,81 --delay 0");
    EXPECT(count_of(await_exit(0), "81 characters wide, and the terminal only 80") == 1);
    start("life blinker --size 5,41 --wide --delay 0");
    expect_holds(await_exit(0), "81 characters wide");
    start("life blinker --size 5,80 --delay 0");
    expect_lacks(await_exit(0), "warning");
    start("life blinker --size 5,81 >game");
    expect_same(await_exit(0), "");
    start("life blinker --size 5,40 --across 2 --delay 0");
    expect_holds(await_exit(0), "life: a smaller board or view, such as \"--size 8,8\", may fit");
    start("life blinker --size 5,81 --delay 0 --output a.gif");
    expect_holds(
        await_exit(0),
        "\"-q\" prints no pictures, and with \"--view all\" the animation follows the counters");
}

static void a_leap_that_runs_out_of_memory_leaves_the_game(void) {
    start("life -i -q --random 50 --size 9,9 --seed 1 --rule B2/S --edge endless --at 1e6 --memory "
          "1");
    await("POPULATION ");
    const long population = strtol(await("EDGE"), NULL, 10);
    answer("\n? ", "run");
    await("?THIS NEEDS MORE THAN");
    answer(READY_PROMPT, "step 0");
    await("GENERATION 0  POPULATION ");
    EXPECT(strtol(await("\n"), NULL, 10) == population);
    answer(READY_PROMPT, "bye");
    await_exit(1);
}

const Test DIALOGUE_TESTS[] = {
    TEST(a_leap_that_runs_out_of_memory_leaves_the_game),
    TEST(a_mistake_costs_only_itself),
    TEST(prompts_are_on_standard_error_and_the_game_is_not),
    TEST(end_of_input_at_the_size_leaves),
    TEST(end_of_input_ends_the_cells_and_more_can_be_typed),
    TEST(end_of_input_at_the_rule_leaves),
    TEST(end_of_input_at_ready_leaves),
    TEST(end_of_input_at_another_game_leaves),
    TEST(save_asks_before_it_replaces),
    TEST(play_goes_on_after_the_board_limit),
    TEST(the_board_limit_of_a_file_gets_a_hint),
    TEST(a_file_tells_of_the_edge_that_it_brings),
    TEST(a_cell_at_another_game_revives_the_board),
    TEST(a_board_too_wide_gets_one_warning),
    {0},
};
