// Ctrl-C at a prompt and during a command, and signals while a printout is being written.
#include <dirent.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "tests/terminal/test.h"

#define CANCELLED "CANCELLED.  NOTHING HAS CHANGED.\n? "
#define LEAVE_PROMPT "YOUR COUNTERS ARE NOT SAVED.  LEAVE ANYWAY? "
#define UNSAVED "YOUR COUNTERS ARE NOT SAVED.  SAVE KEEPS THEM, AND CTRL-C AGAIN LEAVES."

// The listings are far more than a terminal holds, so the program is still writing them.
static void ctrl_c_cancels_a_listing(void) {
    start("life -i --random 100 --size 2000,2000 -q");
    answer("\n? ", "show");
    await("****");
    press(CTRL_C);
    expect_lacks(await(CANCELLED), "\n2000 *");
    type("list");
    await("1,2 ");
    press(CTRL_C);
    expect_lacks(await(CANCELLED), "2000,2000");
    type("step 0");
    answer("POPULATION 4000000\n" READY_PROMPT, "bye");
    await_exit(0);
}

// The soup takes far longer than a test will wait. The progress line shows that it is under way.
static void ctrl_c_cancels_goto(void) {
    start("life -i --random 50 --seed 1 --rule B2/S --edge endless -q");
    answer("\n? ", "step");
    await("GENERATION 1  POPULATION ");
    const long population = strtol(await("\n"), NULL, 10);
    answer(READY_PROMPT, "goto 2^40");
    await(" A SECOND");
    press(CTRL_C);
    await("CANCELLED.  THIS IS STILL GENERATION 1.\n");
    answer(READY_PROMPT, "goto 1");
    await("GENERATION 1  POPULATION ");
    EXPECT(strtol(await("\n"), NULL, 10) == population);
    answer(READY_PROMPT, "bye");
    await_exit(0);
}

static void ctrl_c_warns_once_of_typed_counters(void) {
    static const char *const TYPED[] = {"3,3 2,2", "3o!"};
    for (size_t i = 0; i < sizeof TYPED / sizeof *TYPED; i++) {
        start("life");
        answer(SIZE_PROMPT, TYPED[i]);
        await("END WITH 0,0.\n? ");
        press(CTRL_C);
        expect_holds(await("\n? "), UNSAVED);
        press(CTRL_C);
        expect_lacks(await_death(SIGINT), UNSAVED);
    }
}

static void ctrl_c_does_not_warn_of_saved_counters(void) {
    start("life");
    answer(SIZE_PROMPT, "3,3 2,2");
    answer("\n? ", "save kept.rle");
    await("SAVED \"kept.rle\".\n? ");
    press(CTRL_C);
    expect_lacks(await_death(SIGINT), UNSAVED);
}

static void leaving_asks_about_typed_counters(void) {
    start("life");
    answer(SIZE_PROMPT, "4,4 0,0");
    answer(RULE_PROMPT, "");
    answer(ANOTHER_PROMPT, "put block 1,1");
    answer(ANOTHER_PROMPT, "no");
    answer(LEAVE_PROMPT, "");
    answer("SAVE KEEPS THEM.\n" ANOTHER_PROMPT, "bye");
    await(LEAVE_PROMPT);
    press(CTRL_C);
    answer("SAVE KEEPS THEM.\n" ANOTHER_PROMPT, "save kept.rle");
    answer(ANOTHER_PROMPT, "bye");
    await_exit(0);
}

static void leaving_asks_about_counters_before_new(void) {
    start("life");
    answer(SIZE_PROMPT, "4,4 2,2");
    answer("\n? ", "new");
    answer(SIZE_PROMPT, "bye");
    answer(LEAVE_PROMPT, "no");
    answer("UNDO BRINGS THEM BACK.\n" SIZE_PROMPT, "undo");
    answer("POPULATION 1.", "bye");
    answer(LEAVE_PROMPT, "yes");
    await_exit(0);
}

static void a_signal_at_a_prompt_writes_the_output(void) {
    static const int SIGNALS[] = {SIGINT, SIGTERM, SIGHUP};
    for (size_t i = 0; i < sizeof SIGNALS / sizeof *SIGNALS; i++) {
        write_file("out.rle", "old\n");
        start("life --output out.rle");
        answer(SIZE_PROMPT, "3,3 2,1:2,3");
        await("END WITH 0,0.\n? ");
        send_signal(SIGNALS[i]);
        expect_lacks(await_death(SIGNALS[i]), UNSAVED);
        expect_holds(read_file("out.rle"), "3o!");
    }
}

static void ctrl_c_keeps_the_file_that_save_asks_about(void) {
    write_file("old.rle", "precious\n");
    start("life -i block");
    answer("\n? ", "save old.rle");
    await("REPLACE IT? ");
    press(CTRL_C);
    answer("\nNOT SAVED.\n? ", "bye");
    await_exit(0);
    expect_same(read_file("old.rle"), "precious\n");
}

static void a_pasted_picture_waits_for_return_or_ctrl_c(void) {
    start("life --size 3,4");
    answer("\n? ", "OO\nO.");
    await("PRESS RETURN) ");
    press(CTRL_C);
    answer(CANCELLED, ".OO\nOO.");
    answer("PRESS RETURN) ", "");
    answer("PASTED.  POPULATION 4.\n? ", "bye");
    answer(LEAVE_PROMPT, "yes");
    await_exit(0);
}

// All the lines come at once, and so need no prompts.
static void a_pasted_rle_gets_one_answer(void) {
    start("life --size 5,5");
    answer("\n? ", "#N Glider\n#C from a forum\nx = 3, y = 3\nbo$2bo$\n3o!");
    expect_same(await("\n? "), "PASTED.  POPULATION 5.\n? ");
    type("bye");
    answer(LEAVE_PROMPT, "y");
    await_exit(0);
}

static int count_files(void) {
    DIR *folder = opendir(".");
    int count = 0;
    EXPECT(folder);
    for (const struct dirent *entry; (entry = readdir(folder));)
        count += strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
    closedir(folder);
    return count;
}

static void a_signal_finishes_the_animation_and_the_json(void) {
    start("life " ENDLESS_GLIDER " --json --output a.gif");
    await("{\"generation\":1,");
    send_signal(SIGTERM);
    await("\"ending\":\"interrupted\"}\nINTERRUPTED AT GENERATION ");
    await_death(SIGTERM);
    expect_holds(read_file("a.gif"), "GIF89a");
    EXPECT(count_files() == 1);
}

// The frames take nearly all the time, so the signal comes within one.
static void ctrl_c_within_a_frame_keeps_the_animation(void) {
    start("life --random 30 --seed 1 --size 300,300 --rule B2/S --edge wrap -q --output a.gif");
    await(" A SECOND");
    press(CTRL_C);
    await("INTERRUPTED AT GENERATION ");
    await_death(SIGINT);
    expect_holds(read_file("a.gif"), "GIF89a");
}

static void a_fatal_signal_leaves_no_temporary_file(void) {
    start("life " ENDLESS_GLIDER " --output a.gif");
    await("GENERATION 1 ");
    EXPECT(count_files() == 1);
    send_signal(SIGUSR1);
    await_death(SIGUSR1);
    EXPECT(count_files() == 0);
}

// No oscillator of period 19 is found so soon. The progress line shows that the search is under
// way.
static void ctrl_c_ends_a_search_and_keeps_the_game(void) {
    start("life --find 19 -s 40,40");
    await("CONFLICT ");
    press(CTRL_C);
    expect_holds(await_exit(0), "\rUNKNOWN: THE SEARCH WAS BROKEN OFF.\n");
    write_file("list", "40,40\nFIND 19\nSAVE never.rle\n");
    start("life <list");
    await("CONFLICT ");
    press(CTRL_C);
    await_exit(0);
    EXPECT(count_files() == 1);
    start("life -s 40,40");
    answer("\n? ", "9,9\nFIND 19");
    await("CONFLICT ");
    press(CTRL_C);
    answer("BROKEN OFF.\n" READY_PROMPT, "LIST");
    answer("9,9\n", "BYE\nYES");
    await_exit(0);
}

const Test CANCELLING_TESTS[] = {
    TEST(ctrl_c_cancels_a_listing),
    TEST(ctrl_c_cancels_goto),
    TEST(ctrl_c_ends_a_search_and_keeps_the_game),
    TEST(ctrl_c_warns_once_of_typed_counters),
    TEST(ctrl_c_does_not_warn_of_saved_counters),
    TEST(leaving_asks_about_typed_counters),
    TEST(leaving_asks_about_counters_before_new),
    TEST(a_signal_at_a_prompt_writes_the_output),
    TEST(ctrl_c_keeps_the_file_that_save_asks_about),
    TEST(a_pasted_picture_waits_for_return_or_ctrl_c),
    TEST(a_pasted_rle_gets_one_answer),
    TEST(a_signal_finishes_the_animation_and_the_json),
    TEST(ctrl_c_within_a_frame_keeps_the_animation),
    TEST(a_fatal_signal_leaves_no_temporary_file),
    {0},
};
