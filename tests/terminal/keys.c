// The viewer's keys, and drawing.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/terminal/test.h"

// A game that moves only when it is told to.
#define SLOWLY " --watch --delay 86400000"

static const char *shows(const char *text) {
    return screen_text(await_screen(text));
}

static const char *after_keys(const char *keys, const char *text) {
    press(keys);
    return shows(text);
}

static void quit_with(const char *line) {
    press("q");
    expect_holds(await_exit(0), line);
}

// Goes to READY, and waits for its prompt.
static void go_to_ready(void) {
    press(":");
    await(READY_PROMPT);
}

static void keys_pause_step_and_go_back(void) {
    start("life glider" SLOWLY);
    after_keys(" ", "PAUSED");
    after_keys(".....", "GENERATION 5 ");
    after_keys(",,", "GENERATION 3 ");
    after_keys(",,,,,.", "GENERATION 1 ");
    quit_with("STOPPED AT GENERATION 1.");
    start("life --watch " ENDLESS_GLIDER);
    after_keys(".", "PAUSED");
    press(" ");
    await_screen_without("PAUSED");
    await("GENERATION 9 ");
    quit_with("STOPPED");
}

static void keys_change_the_speed(void) {
    start("life pulsar --watch");
    after_keys(" ", "SPEED 6.7/S");
    after_keys("-", "SPEED 3.3/S");
    after_keys("+=", "SPEED 13/S");
    after_keys("++", "SPEED 62/S");
    after_keys("++", "SPEED 4/FRAME");
    after_keys("-----", "SPEED 6.7/S");
    quit_with("AT GENERATION");
    start("life pulsar --watch --every 6 --delay 0");
    after_keys(" ", "SPEED 6/FRAME");
    after_keys("---", "SPEED 31/S");
    quit_with("AT GENERATION");
}

// The gun's gliders come to the plane's limit later than its generations to theirs.
static void keys_speed_a_gun_up_to_the_last_generation(void) {
    start("life gosper-gun -e endless --watch");
    for (int i = 0; i < 80; i++)
        press("+");
    shows("STOPPED AT GENERATION 9223372036854775807.");
    after_keys(" ,", "GENERATION 9223372036854775806 ");
    quit_with("STOPPED AT GENERATION 9223372036854775806.");
}

static void keys_outlast_an_error(void) {
    write_file("far.txt", "5,5\nEDGE endless\nPUT glider 4611686018427387900,1\n");
    start("life far.txt --watch --delay 0");
    shows("a counter would lie beyond");
    quit_with("SPACESHIP AT GENERATION 4");
}

static void keys_are_answered_in_a_frame_that_never_ends(void) {
    start(
        "life --random 50 --seed 1 -s 300,300 -e wrap -r B34/S34 --watch --every 10^15 --delay 0");
    await("GENERATION 0 ");
    await_screen_without("GENERATION 0 ");
    after_keys("?", "zoom in and out");
    quit_with("STOPPED AT GENERATION");
}

static void keys_move_zoom_and_fit(void) {
    start("life block -s 1000,1000 --view 101,101:122,180 -e dead" SLOWLY);
    shows("VIEW 101,101:122,180");
    after_keys("l", "VIEW 101,121:122,200");
    after_keys("j" RIGHT, "VIEW 106,141:127,220");
    after_keys("kh" UP LEFT, "VIEW 96,101:117,180");
    after_keys(DOWN "o", "VIEW 89,61:132,220  SCALE 1:2");
    after_keys("ii", "VIEW 101,101:122,180\n");
    after_keys("kkkkkkkkkkkkkkkkkkkkkkkkkj", "VIEW 6,101:27,180\n");
    after_keys("f", ".**.");
    quit_with("STOPPED AT GENERATION 0.");
}

static void keys_colour_by_age(void) {
    start("life blinker -s 3,3" SLOWLY);
    press(".c?");
    const TestScreen *screen = await_screen("GOES BACK");
    after_keys("?", "space PLAY");
    expect_same(screen->cells[1][1].colour, "38;5;229"); // newborn
    expect_same(screen->cells[2][1].colour, "38;5;61");  // old
    expect_same(screen->cells[2][0].colour, "38;5;240"); // just dead
    press("cq");
    await_exit(0);
    expect_same(screen->cells[1][1].colour, "1;32");
}

// ---- Endings

static void keys_outlast_an_ending(void) {
    start("life pulsar --watch --delay 0");
    await("STABLE AT GENERATION 3: SAME AS GENERATION 0, PERIOD 3.");
    await("GENERATION 50 ");
    quit_with("STABLE AT GENERATION 3: SAME AS GENERATION 0, PERIOD 3.\nLEFT: 1 PULSAR.\n");
    start("life gosper-gun -e endless --watch --delay 0 --every 100");
    await("GROWING AT GENERATION 1024");
    await("GENERATION 5000 ");
    go_to_ready();
    type("CONT");
    await("GROWING AT GENERATION 1024");
    quit_with("GROWING AT GENERATION 1024: 5 MORE EVERY 30 GENERATIONS.");
}

static void keys_know_an_ending_again_after_going_back(void) {
    start("life diehard --watch --delay 0");
    shows("EXTINCT AT GENERATION 130.  PAUSED");
    press(",,,");
    expect_lacks(after_keys("", "space PLAY"), "EXTINCT");
    after_keys("++++++ ", "EXTINCT AT GENERATION 130.  PAUSED");
    shows("GENERATION 130  POPULATION 0");
    quit_with("EXTINCT AT GENERATION 130.");
}

static void keys_take_space_for_more(void) {
    start("life glider -s 6,6 -e stop --watch --delay 0");
    expect_holds(shows("space MORE"), "BOARD LIMIT AT GENERATION 8.  PAUSED");
    after_keys(". ", "SPACESHIP AT GENERATION 12");
    quit_with("MOVED 1,1.");
}

static void keys_leave_a_dialogue_as_ctrl_c_does(void) {
    start("life --delay 86400000");
    answer(SIZE_PROMPT, "OLD glider");
    answer("? ", "WATCH");
    after_keys("..", "GENERATION 2 ");
    press("q");
    await("BREAK AT GENERATION 2.\n" READY_PROMPT);
    type("CONT");
    await("q QUIT");
    press(CTRL_C);
    await("BREAK AT GENERATION 2.\n" READY_PROMPT);
    type("SET DELAY 0");
    answer("? ", "STEP 3");
    expect_holds(await(READY_PROMPT), "GENERATION 5 ");
    type("CONT");
    await("STABLE AT GENERATION 88");
    press("q");
    answer(ANOTHER_PROMPT, "NO");
    await_exit(0);
}

static void keys_are_not_taken_from_a_paste(void) {
    start("life --delay 0");
    await(SIZE_PROMPT);
    press("3,3\n2,1:2,3\nWATCH\n\nSAVE done.rle\nNO\n");
    expect_holds(await_exit(0), "SAVED");
}

// ---- READY

static void keys_give_a_game_from_a_file_every_command(void) {
    start("life glider" SLOWLY " -o last.rle");
    after_keys("...o", "SCALE 1:2");
    go_to_ready();
    type("BACK 2");
    expect_holds(await(READY_PROMPT), "GENERATION 1  POPULATION 5  VIEW 1,1:22,22  SCALE 1:2");
    type("20,20");
    answer("? ", "CONT");
    await("POPULATION 6");
    quit_with("STOPPED AT GENERATION 1.");
    expect_holds(read_file("last.rle"), "generation 1");
}

static void keys_work_when_the_board_is_piped_in(void) {
    write_file("list", "3,3\n2,1:2,3\n0,0\nNO\nSAVE after.rle\n");
    start("sh -c 'cat list | life" SLOWLY "'");
    after_keys(".", "GENERATION 1 ");
    go_to_ready();
    type("LIST");
    await("1,2 2,2 3,2\n");
    type("CONT");
    await("q QUIT");
    quit_with("STOPPED AT GENERATION 1.");
    expect_holds(read_file("after.rle"), "generation 1");
}

// ---- Random boards

static void keys_make_a_random_board_that_can_be_undone(void) {
    start("life glider -s 10,12" SLOWLY " --seed 1");
    after_keys(".. r", "SEED ");
    after_keys("r..", "GENERATION 2 ");
    go_to_ready();
    type("UNDO");
    await("TAKING BACK THE LAST RANDOM BOARD");
    type("CONT");
    await("q QUIT");
    after_keys("u", "GENERATION 2  POPULATION 5");
    after_keys(",u", "NOTHING TO UNDO");
    quit_with("STOPPED AT GENERATION 1.");
}

static void keys_keep_the_players_game_under_many_random_boards(void) {
    start("life acorn" SLOWLY);
    for (int i = 0; i < 20; i++)
        press("r");
    shows("SEED");
    after_keys("uuuuuuuuuuuuuuuu", "POPULATION 7 ");
    press("q");
    expect_lacks(await_exit(0), "seed");
}

static void keys_tell_how_to_repeat_a_random_board(void) {
    start("life block -s 9,9 -o seen.cells" SLOWLY);
    after_keys("r", "SEED");
    press("q");
    const char *options = strstr(await_exit(0), "\"--seed") + 1;
    char command[200];
    snprintf(command, sizeof command, "life %.*s --at 0 -q -o again.cells",
             (int)strcspn(options, "\""), options);
    start(command);
    await_exit(0);
    start("cmp seen.cells again.cells");
    await_exit(0);
}

static void keys_end_the_boards_of_again(void) {
    start("life block -s 4,4 --again --delay 0 --seed 1");
    await("STABLE AT GENERATION 1");
    await("SEED ");
    quit_with("AT GENERATION");
}

// ---- Drawing

#define MOUSE(button, column, row) ESCAPE "[<" #button ";" #column ";" #row "M"

static void drawing_with_keys_makes_ordinary_edits(void) {
    start("life block -s 6,8" SLOWLY);
    after_keys(".d", "DRAW '*' AT 4,5");
    after_keys(" " RIGHT "ll" DOWN "jjj ", "DRAW '*' AT 6,8");
    const TestScreen *screen = await_screen(".......*");
    after_keys(UP " k u+r", "AT 4,8");
    after_keys("\n", "space PLAY");
    EXPECT(screen->hidden_cursor && !screen->mouse);
    go_to_ready();
    type("LIST");
    await("3,4 3,5 4,4 5,8 6,8\n");
    type("UNDO");
    await("TAKING BACK THE LAST STROKE");
    type("BYE");
    answer("LEAVE ANYWAY? ", "NO");
    type("SET DELAY 0\nSTEP");
    answer(READY_PROMPT, "BACK");
    answer(READY_PROMPT, "LIST");
    await("3,4 3,5 4,4 6,8\n");
    type("BYE");
    await_exit(0);
}

static void drawing_at_a_prompt_takes_the_mouse_and_symbols(void) {
    start("life --wide -r wireworld");
    answer(SIZE_PROMPT, "5,9");
    answer("? ", "DRAW");
    EXPECT(await_screen("AT 3,5")->mouse);
    press(MOUSE(0, 1, 2) MOUSE(32, 7, 2) MOUSE(32, 7, 4) ESCAPE "[<0;7;4m");
    press("\t" MOUSE(0, 17, 6) MOUSE(2, 3, 6) MOUSE(64, 3, 6) MOUSE(0, 60, 20) MOUSE(32, 1, 6));
    press(MOUSE(0, 3, 2) "u" MOUSE(0, 1, 6) MOUSE(0, 1, 6) "\t\t" MOUSE(0, 3, 2)
              MOUSE(32, 5, 2) "d");
    await("DRAWN.  POPULATION 5.");
    type("LIST");
    await("1,1 1,4 2,4 3,4 5,9,'@'\n");
    type("DRAW");
    await("AT 3,5");
    press(CTRL_C);
    answer("DRAWN.  POPULATION 5.", "0,0");
    answer(ANOTHER_PROMPT, "NO");
    await_exit(0);
}

static void drawing_scrolls_and_then_follows_again(void) {
    start("life pulsar" SLOWLY);
    shows("VIEW 6,-4:27,75");
    after_keys("dkkkkkkkkkkkkkkkkkkkkkkkkkkkkkk ", "POPULATION 49");
    EXPECT(count_of(shows("AT -13,"), "*") == 2); // and the symbol in the last line
    after_keys("d", "SCALE 1:4");
    after_keys("q", "NOT SAVED");
    quit_with("STOPPED");
}

static void drawing_is_not_lost_without_a_warning(void) {
    static const char *const WAYS_OUT[] = {"q", CTRL_C};
    for (size_t i = 0; i < sizeof WAYS_OUT / sizeof *WAYS_OUT; i++) {
        start("life block" SLOWLY);
        after_keys("dkkkk ", "POPULATION 5");
        after_keys(WAYS_OUT[i], "THE DRAWING IS NOT SAVED.  : LEADS TO SAVE, AND q LEAVES");
        quit_with("STOPPED AT GENERATION 0.");
    }
    start("life block -o drawn.rle" SLOWLY);
    after_keys("dkkkk ", "POPULATION 5");
    quit_with("STOPPED AT GENERATION 0.");
    expect_holds(read_file("drawn.rle"), "y = 5");
}

static void drawing_outlasts_going_to_and_fro(void) {
    start("life glider" SLOWLY);
    after_keys("..dkkkkk l l \r", "POPULATION 8");
    after_keys(",,", "GENERATION 0  POPULATION 5");
    after_keys("..", "GENERATION 2  POPULATION 8");
    go_to_ready();
    press("CONT\r\n\r");
    await("q QUIT");
    quit_with("STOPPED AT GENERATION 2.");
}

static void drawing_needs_a_terminal_that_can_do_it(void) {
    start("TERM=dumb life -s 3,3");
    answer("? ", "DRAW");
    answer("?DRAW NEEDS SOMEONE AT A TERMINAL THAT CAN MOVE ITS CURSOR: TYPE THE CELLS.", "BYE");
    await_exit(0);
}

const Test KEY_TESTS[] = {
    TEST(keys_pause_step_and_go_back),
    TEST(keys_change_the_speed),
    TEST(keys_speed_a_gun_up_to_the_last_generation),
    TEST(keys_outlast_an_error),
    TEST(keys_are_answered_in_a_frame_that_never_ends),
    TEST(keys_move_zoom_and_fit),
    TEST(keys_colour_by_age),
    TEST(keys_outlast_an_ending),
    TEST(keys_know_an_ending_again_after_going_back),
    TEST(keys_take_space_for_more),
    TEST(keys_leave_a_dialogue_as_ctrl_c_does),
    TEST(keys_are_not_taken_from_a_paste),
    TEST(keys_give_a_game_from_a_file_every_command),
    TEST(keys_work_when_the_board_is_piped_in),
    TEST(keys_make_a_random_board_that_can_be_undone),
    TEST(keys_keep_the_players_game_under_many_random_boards),
    TEST(keys_tell_how_to_repeat_a_random_board),
    TEST(keys_end_the_boards_of_again),
    TEST(drawing_with_keys_makes_ordinary_edits),
    TEST(drawing_at_a_prompt_takes_the_mouse_and_symbols),
    TEST(drawing_scrolls_and_then_follows_again),
    TEST(drawing_is_not_lost_without_a_warning),
    TEST(drawing_outlasts_going_to_and_fro),
    TEST(drawing_needs_a_terminal_that_can_do_it),
    {0},
};
