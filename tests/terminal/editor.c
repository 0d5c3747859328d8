// Line editing, long lines, and the pager.
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "tests/terminal/test.h"

#define CTRL_A "\001"
#define CTRL_E "\005"
#define CTRL_K "\013"
#define CTRL_U "\025"
#define CTRL_W "\027"
#define RUBOUT "\177"

static void start_among_cells(const char *command) {
    use_usual_modes();
    start(command);
    await("END WITH 0,0.\r\n? ");
}

// Presses keys, and waits until the screen's last line is a prompt and this, with the cursor at the
// bar.
static void expect_line(const char *keys, const char *line) {
    char expected[MOST_COLUMNS];
    const int cursor = (int)strcspn(line, "|");
    snprintf(expected, sizeof expected, "\n? %.*s%s", cursor, line, line + cursor + 1);
    const size_t length = strlen(expected) - (expected[strlen(expected) - 1] == ' ');
    snprintf(expected + length, sizeof expected - length, "\n\n");
    press(keys);
    await_screen(expected);
    await_cursor(cursor + 2);
}

static void leave(void) {
    press(CTRL_E CTRL_U "BYE\rYES\r");
    await_exit(0);
}

static void editor_moves_and_erases(void) {
    start_among_cells("life -s 9,9");
    expect_line("1,2 3,4", "1,2 3,4|");
    expect_line(LEFT LEFT "x", "1,2 3x|,4");
    expect_line(RUBOUT "\b7" RIGHT, "1,2 7,|4");
    expect_line(ESCAPE "[H" LEFT ESCAPE "[3~5", "5|,2 7,4");
    expect_line(ESCAPE "OF" RIGHT " 8,8 ,", "5,2 7,4 8,8 ,|");
    expect_line(CTRL_W CTRL_W "9", "5,2 7,4 9|");
    expect_line(CTRL_A CTRL_D "6", "6|,2 7,4 9");
    expect_line(CTRL_E LEFT LEFT CTRL_K, "6,2 7,4|");
    expect_line(ESCAPE "[1~\006\006\006\006\006\002" CTRL_U, "|7,4");
    type("\rLIST");
    await("\n7,4\r\n");
    leave();
}

static void editor_recalls_earlier_lines(void) {
    start_among_cells("life -s 9,9");
    expect_line("1,1\r2,2\r2,2\r\r3,", "3,|");
    expect_line(UP, "2,2|");
    expect_line(UP, "1,1|");
    expect_line(UP DOWN "0", "2,20|");
    expect_line(DOWN DOWN, "3,|");
    leave();
}

static void editor_completes_commands_topics_names_and_paths(void) {
    EXPECT(mkdir("my folder", 0700) == 0);
    write_file("my folder/ship one.rle", "x = 1, y = 1\no!\n");
    write_file("my folder/ship two.rle", "");
    write_file("my folder/sh\033[2Jip", "");
    start_among_cells("life -s 9,9");
    expect_line("he\t", "help |");
    expect_line("scri\t", "help scripts|");
    expect_line(CTRL_U "PUT GOS\t", "PUT GOSPER-GUN|");
    expect_line(CTRL_U "edge w\t", "edge wrap|");
    expect_line(CTRL_U "wirew\t", "wireworld|");
    expect_line(CTRL_U "OLD my\t", "OLD my folder/|");
    expect_line("s", "OLD my folder/s|");
    press("\t");
    await("hip ");
    press("\t");
    await("  ship one.rle  ship two.rle\r\n");
    expect_line("o\t", "OLD my folder/ship one.rle|");
    type("");
    await("POPULATION 1 ");
    leave();
}

static void editor_keeps_the_tabs_of_a_spreadsheet(void) {
    start_among_cells("life -s 9,9");
    press("r\tc\r\n3\t4\r\n5\t");
    await_reading();
    type("6\nLIST");
    expect_lacks(await("3,4 5,6\r\n"), "EXPECTED");
    leave();
}

static void editor_takes_no_sequence_for_text(void) {
    static const char *const UNKNOWN[] = {ESCAPE "[15~",    ESCAPE "[1;5P",
                                          ESCAPE "OP",      ESCAPE "[[A",
                                          ESCAPE "[2$",     ESCAPE "[M !!",
                                          ESCAPE "[200~",   ESCAPE "[<0;3;4m",
                                          ESCAPE "[?1;2$y", ESCAPE "[<0;99999999;4;5;6M"};
    start_among_cells("life -s 9,9");
    for (size_t i = 0; i < sizeof UNKNOWN / sizeof *UNKNOWN; i++) {
        for (const char *c = UNKNOWN[i]; *c; c++) {
            press((char[]){*c, '\0'});
            await_reading();
        }
        press("1");
    }
    expect_line(ESCAPE "]11;rgb:0/0/0\a" ESCAPE "P1$r" ESCAPE "\\" ESCAPE "x" ESCAPE "\xc3\xa9"
                       "2",
                "11111111112|");
    press(ESCAPE "]");
    await_reading();
    poll(NULL, 0, 300);
    expect_line("3", "111111111123|");
    leave();
}

static void editor_treats_a_character_of_utf8_as_one(void) {
    start_among_cells("LC_ALL=C.UTF-8 life -s 9,9");
    expect_line("# \xc3\xa9\xc3\xa8z" LEFT LEFT, "# @|@z");
    expect_line(RUBOUT "\xc2\x9b", "# ?|@z");
    leave();
}

static void editor_slides_a_long_line_and_then_shows_it_whole(void) {
    resize_window(24, 16);
    start_among_cells("life -s 9,9");
    expect_line("1,1 2,2 3,3 4,4 5,5", "2 3,3 4,4 5,5|");
    expect_line(CTRL_A, "|1,1 2,2 3,3 4");
    type("");
    await_screen("\n? 1,1 2,2 3,3 4,\n4 5,5\n?\n");
    leave();
}

// Returns a megabyte of cells, each ended with a character.
static const char *many_cells(char end) {
    static char cells[sizeof "1000,150" * 1000 * 150];
    char *at = cells;
    for (int i = 0; i < 1000 * 150; i++)
        at += sprintf(at, "%d,%d%c", 1 + i / 150, 1 + i % 150, end);
    EXPECT(at - cells > 1000000);
    return cells;
}

static void editor_loses_nothing_of_a_megabyte(void) {
    for (const char *end = " \r"; *end; end++) {
        start_among_cells("life -s 1000,150 -e dead -q --at 0");
        press(many_cells(*end));
        type("\n0,0\n");
        await("GENERATION 0  POPULATION 150000");
        leave();
    }
}

static void editor_is_absent_from_a_dumb_terminal_which_refuses_a_cut_line(void) {
    char line[5000];
    snprintf(line, sizeof line, "%.4900s", many_cells(' '));
    start("TERM=dumb life -s 1000,150");
    answer("END WITH 0,0.\n? ", line);
    answer("?THIS LINE HAS FILLED THE TERMINAL'S BUFFER, AND ITS END IS LOST: GIVE IT IN SHORTER "
           "LINES.",
           "LIST");
    answer("THERE ARE NO COUNTERS", "BYE");
    expect_lacks(await_exit(0), ESCAPE);
}

static void editor_keeps_ctrl_c_and_ctrl_z(void) {
    start_among_cells("sh -mc 'life -s 9,9; echo ASLEEP; read line; fg'");
    expect_line("1,1\r2,", "2,|");
    press(CTRL_Z);
    await("ASLEEP");
    expect_terminal_as_found();
    type("");
    await("? 2,");
    press(CTRL_C);
    await("^C\r\nYOUR COUNTERS ARE NOT SAVED");
    type("LIST");
    await("\n1,1\r\n");
    leave();
}

static void editor_keeps_what_was_typed_before_the_start(void) {
    start("sh -c 'read line; exec life -q'");
    press("\n3,3\n2,1:2,3\n" CTRL_D "\n" CTRL_D);
    expect_holds(await_exit(0), "STABLE AT GENERATION 2");
}

static void editor_leaves_the_shell_what_follows_the_last_answer(void) {
    start("sh -c 'life -q; read line; echo got $line'");
    answer(SIZE_PROMPT, "3,3\n0,0\n\nNO\nthis");
    expect_holds(await_exit(0), "got this");
}

// ---- The pager

static void pager_takes_only_long_help(void) {
    write_file("pager", "stty -a >modes; sed s/^/paged:/\n");
    start_among_cells("PAGER='sh pager' life -s 9,9");
    type("HELP UNDO");
    expect_lacks(await("\n? "), "paged");
    type("HELP");
    await("paged:LIFE - THE GAME");
    await("\n? ");
    expect_lacks(read_file("modes"), "-icanon");
    leave();
}

static void pager_may_be_missing_or_leave_early(void) {
    start("PAGER=no-such-pager life help");
    EXPECT(strncmp(await_exit(0), "LIFE - THE GAME", 15) == 0);
    start("PAGER=true life help scripts");
    expect_same(await_exit(0), "");
    start("PAGER=true TERM=dumb life help");
    expect_holds(await_exit(0), "LIFE - THE GAME");
}

const Test EDITOR_TESTS[] = {
    TEST(editor_moves_and_erases),
    TEST(editor_recalls_earlier_lines),
    TEST(editor_completes_commands_topics_names_and_paths),
    TEST(editor_keeps_the_tabs_of_a_spreadsheet),
    TEST(editor_takes_no_sequence_for_text),
    TEST(editor_treats_a_character_of_utf8_as_one),
    TEST(editor_slides_a_long_line_and_then_shows_it_whole),
    TEST(editor_loses_nothing_of_a_megabyte),
    TEST(editor_is_absent_from_a_dumb_terminal_which_refuses_a_cut_line),
    TEST(editor_keeps_ctrl_c_and_ctrl_z),
    TEST(editor_keeps_what_was_typed_before_the_start),
    TEST(editor_leaves_the_shell_what_follows_the_last_answer),
    TEST(pager_takes_only_long_help),
    TEST(pager_may_be_missing_or_leave_early),
    {0},
};
