// Ctrl-C, SIGTERM and SIGHUP.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

#include "tests/terminal/test.h"

// Far longer than a test will wait.
#define LONG_DELAY " --delay 600000"

#define BLINKER_PICTURE "GENERATION 0  POPULATION 3\n...\n***\n...\n\n"

static void await_generation(const char *before, long generation, const char *after) {
    char text[80];
    snprintf(text, sizeof text, "%sGENERATION %ld%s", before, generation, after);
    await(text);
}

// Wherever the glider has got to, a full torus is empty a generation later.
static void break_look_step_edit_and_continue(void) {
    start("life -i " ENDLESS_GLIDER);
    answer("\n? ", "run");
    await("GENERATION 1 ");
    press(CTRL_C);
    await("BREAK AT GENERATION ");
    const long broken = strtol(await(".\n"), NULL, 10);
    answer(READY_PROMPT, "show");
    EXPECT(count_of(await("\n? "), "*") == 5);
    type("step");
    await_generation("", broken + 1, "  POPULATION 5\n");
    answer(READY_PROMPT, "random 100");
    answer("POPULATION 437.\n? ", "cont");
    await_generation("EXTINCT AT ", broken + 2, ".\n");
    answer(ANOTHER_PROMPT, "no");
    await_exit(0);
}

static void start_dialogue_in_delay(void) {
    start("life -i blinker --size 3,3" LONG_DELAY);
    answer("\n? ", "run");
    await(BLINKER_PICTURE);
}

static void ctrl_c_breaks_a_delay_each_time(void) {
    start_dialogue_in_delay();
    press(CTRL_C);
    answer("BREAK AT GENERATION 0.\n" READY_PROMPT, "cont");
    await("GENERATION 1 ");
    press(CTRL_C);
    answer("BREAK AT GENERATION 1.\n" READY_PROMPT, "bye");
    await_exit(0);
}

static void ctrl_c_at_a_prompt_leaves(void) {
    start("life");
    await(SIZE_PROMPT);
    press(CTRL_C);
    await_death(SIGINT);

    start_dialogue_in_delay();
    press(CTRL_C);
    await(READY_PROMPT);
    press(CTRL_C);
    await_death(SIGINT);
}

static void sigterm_ends_a_dialogue(void) {
    start_dialogue_in_delay();
    send_signal(SIGTERM);
    await("INTERRUPTED AT GENERATION 0.\n");
    expect_same(await_death(SIGTERM), "");
}

static void start_file_in_delay(void) {
    start("life blinker --size 3,3 --output last.rle" LONG_DELAY);
    await(BLINKER_PICTURE);
}

static void expect_saved_and_dead_of(int signal_number) {
    await("INTERRUPTED AT GENERATION 0.\n");
    expect_same(await_death(signal_number), "");
    expect_holds(read_file("last.rle"), "3o!");
}

static void ctrl_c_ends_a_game_from_a_file(void) {
    start_file_in_delay();
    press(CTRL_C);
    expect_saved_and_dead_of(SIGINT);
}

static void sigterm_ends_a_game_from_a_file(void) {
    start_file_in_delay();
    send_signal(SIGTERM);
    expect_saved_and_dead_of(SIGTERM);
}

static void sighup_ends_a_game_from_a_file(void) {
    start_file_in_delay();
    send_signal(SIGHUP);
    expect_saved_and_dead_of(SIGHUP);
}

// Nothing more can be printed then.
static void a_closed_terminal_still_saves(void) {
    start_file_in_delay();
    hang_up();
    await_death(SIGHUP);
    expect_holds(read_file("last.rle"), "3o!");
}

// Had it noted one of them, the game would have ended before its last generation.
static void ignored_signals_stay_ignored(void) {
    start("sh -c \"trap '' HUP INT TERM; exec life -i blinker -s 3,3 --delay 200\"");
    answer("\n? ", "run");
    await(BLINKER_PICTURE);
    for (int turn = 0; turn < 2; turn++) {
        press(CTRL_C);
        send_signal(SIGHUP);
        send_signal(SIGTERM);
        await(turn == 0 ? "STABLE AT GENERATION 2" : ANOTHER_PROMPT);
    }
    type("no");
    await_exit(0);
}

// The soup takes far longer than a test will wait. The progress line shows that it is under way.
static void ctrl_c_breaks_a_leap(void) {
    start("life -i --random 50 --seed 1 --rule B2/S --edge endless --at 2^40 -q");
    answer("\n? ", "run");
    await(" A SECOND");
    press(CTRL_C);
    await("\rGENERATION ");
    await("BREAK AT GENERATION ");
    EXPECT(strtol(await(".\n"), NULL, 10) > 0);
    answer(READY_PROMPT, "bye");
    await_exit(0);
}

// The picture is far more than a terminal holds, so the program is still writing it.
static void ctrl_c_lets_a_picture_finish(void) {
    resize_window(24, 500);
    start("life blinker --size 500,500" LONG_DELAY);
    await("POPULATION 3\n");
    press(CTRL_C);
    EXPECT(count_of(await("INTERRUPTED"), ".") == 500 * 500 - 3);
    await_death(SIGINT);
}

const Test INTERRUPT_TESTS[] = {
    TEST(break_look_step_edit_and_continue), TEST(ctrl_c_breaks_a_delay_each_time),
    TEST(ctrl_c_at_a_prompt_leaves),         TEST(sigterm_ends_a_dialogue),
    TEST(ctrl_c_ends_a_game_from_a_file),    TEST(sigterm_ends_a_game_from_a_file),
    TEST(sighup_ends_a_game_from_a_file),    TEST(a_closed_terminal_still_saves),
    TEST(ignored_signals_stay_ignored),      TEST(ctrl_c_breaks_a_leap),
    TEST(ctrl_c_lets_a_picture_finish),      {0},
};
