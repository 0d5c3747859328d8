// The viewer's picture, and the terminal that it leaves behind.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>

#include "tests/terminal/test.h"

#define WATCH_BLINKER "life blinker --size 3,3 --watch --delay 0"
#define FINE "LC_ALL=C.UTF-8 "

enum { SYMBOLS = 95 };

// Plays a game that ends by itself, and returns the screen that it leaves.
static const char *screen_after(const char *command) {
    start(command);
    await_exit(0);
    return screen_text(present_screen());
}

static void expect_start(const char *text, const char *start) {
    if (strncmp(text, start, strlen(start)) != 0)
        fail_test("expected to start with", start);
}

// ---- A square a character

static void watch_leaves_the_picture_and_the_ending(void) {
    expect_start(screen_after("NO_COLOR=1 " WATCH_BLINKER " -g 5"),
                 "GENERATION 2  POPULATION 3\n...\n***\n...\n"
                 "STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.\nLEFT: 1 BLINKER.\n\n");
    EXPECT(!*present_screen()->cells[2][1].colour);
}

static void watch_takes_an_empty_no_color_as_unset(void) {
    screen_after("NO_COLOR= " WATCH_BLINKER " -g 5");
    expect_same(present_screen()->cells[2][1].colour, "1;32");
    expect_same(present_screen()->cells[1][1].colour, "");
}

static void watch_draws_each_generation_and_sends_only_what_changes(void) {
    start("NO_COLOR=1 life block -s 20,70 --watch --delay 0 --through 9");
    await("GENERATION 1 ");
    const char *rest = await_exit(0);
    EXPECT(count_of(rest, "POPULATION 4") == 9);
    expect_lacks(rest, "*");
    expect_lacks(rest, "..");
}

static void watch_spaces_a_wide_board(void) {
    expect_holds(screen_after(WATCH_BLINKER " --wide --at 2"), "\n. . .\n* * *\n");
}

static void watch_lets_the_environment_overrule_the_size(void) {
    expect_holds(screen_after("LINES=10 COLUMNS=12 life block --watch -g 0"), "\n.....**.....\n");
}

static void watch_fits_the_view_all_to_the_window(void) {
    resize_window(9, 60);
    expect_holds(screen_after("life block --size 2,2 --edge endless --view all --watch -g 0"),
                 "POPULATION 4  VIEW 0,-28:4,31\n");
}

static void watch_starts_with_the_view_and_the_scale(void) {
    expect_start(
        screen_after(FINE "life glider -s 8,8 -e dead -w -g 0 --view 3,3:4,8"),
        "GENERATION 0  POPULATION 5  VIEW 3,3:4,8  OUT OF VIEW 3\n.*....\n..*...\nSTOPPED");
    expect_start(
        screen_after(FINE "life glider -s 8,8 -e dead -w -g 0 --scale 2"),
        "GENERATION 0  POPULATION 5  VIEW 1,1:8,8  SCALE 1:2\n....\n.**.\n.**.\n....\nSTOPPED");
    start("life glider -w --view 50,50:60,60");
    expect_holds(await_exit(1), "life: the view is all off the board");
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
    start(WATCH_BLINKER " --again >game");
    expect_same(await_exit(0), "");
    expect_usual_printout(read_file("game"));
}

static void watch_fills_the_window_with_a_random_board(void) {
    resize_window(30, 50);
    start("life --random 30 --seed 7 --watch --generations 0");
    await("the seed is 7: \"--seed 7 --size 28,50\" repeats this board");
    EXPECT(count_of(await(ESCAPE "[H"), "\n") == 30); // so that it is not drawn over
    await_exit(0);
    const char *screen = screen_text(present_screen());
    EXPECT(count_of(screen, ".") + count_of(screen, "*") == 28 * 50 + 1);
}

static void watch_gives_a_pattern_without_a_board_the_plane(void) {
    write_file("glider.rle", "x = 3, y = 3\nbo$2bo$3o!\n");
    const char *screen = screen_after("life glider.rle --watch --delay 0 --through 1000");
    expect_holds(screen, "STOPPED AT GENERATION 1000.");
    EXPECT(count_of(screen, "*") == 5);
    expect_holds(screen_after("life glider.rle -e stop -w --delay 0 --through 1000"),
                 "BOARD LIMIT");
}

// A glider moves a square in four generations, and the view must move far less often.
static void watch_follows_calmly(void) {
    write_file("glider.rle", "x = 3, y = 3\nbo$2bo$3o!\n");
    start("life glider.rle --watch --delay 0 --through 200");
    const char *view = strstr(await_exit(0), "VIEW");
    int moves = 0;
    for (const char *next; (next = strstr(view + 1, "VIEW")) != NULL; view = next)
        moves += strncmp(view, next, strcspn(view, ESCAPE)) != 0;
    EXPECT(moves >= 3 && moves <= 8);
}

static void watch_gives_a_shipped_pattern_the_plane(void) {
    EXPECT(count_of(screen_after("life acorn --watch -g 0"), "*") == 7);
    expect_holds(screen_after("life acorn -w --every 4096 -g 9999"), "SETTLED AT GENERATION 5206");
}

// ---- Colours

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
    screen_after("life all.world --watch --generations 0");
    const ScreenCell *cells = present_screen()->cells[1];
    for (uint32_t i = 0; i < SYMBOLS - 1; i++) {
        EXPECT(cells[i].code == '!' + i && *cells[i].colour);
        for (uint32_t k = 0; k < i; k++)
            EXPECT(strcmp(cells[i].colour, cells[k].colour) != 0);
    }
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

static void watch_gives_each_half_block_its_colour(void) {
    write_file("wires.txt", "4,2\nRULE wireworld\n1,1,head 2,1,tail\n");
    resize_window(6, 2);
    start(FINE "life wires.txt --watch");
    press("o");
    await("\xe2\x96\x80");
    expect_same(present_screen()->cells[2][0].colour, "1;32;101");
    press("q");
    await_exit(0);
}

// The upper half is full, and the lower has a counter in each 2 by 2.
static void watch_shades_by_fullness(void) {
    FILE *list = fopen("list.txt", "w");
    fputs("160,8\n1,1:80,8\n", list);
    for (int i = 0; i < 40 * 4; i++)
        fprintf(list, "%d,%d\n", 81 + i / 4 * 2, 1 + i % 4 * 2);
    fclose(list);
    screen_after(FINE "life list.txt -w --at 0");
    const ScreenCell full = present_screen()->cells[2][39];
    const ScreenCell sparse = present_screen()->cells[18][39];
    EXPECT(full.code == 0x28ff && sparse.code == 0x28ff);
    EXPECT(strcmp(full.colour, sparse.colour) > 0 || strlen(full.colour) > strlen(sparse.colour));
    const char *ramp = screen_after(FINE "life list.txt -w --at 0 --ascii");
    EXPECT(count_of(ramp, " #\n") == 10 && count_of(ramp, " *\n") == 10);
}

// ---- Reading the screen back

enum { SOUP_ROWS = 40, SOUP_COLUMNS = 100 };

// Whether a dot of a character is lit.
static bool is_lit(uint32_t code, int row, int column) {
    static const unsigned BRAILLE[4][2] = {{0, 3}, {1, 4}, {2, 5}, {6, 7}};
    if (code >= 0x2800)
        return code >> BRAILLE[row][column] & 1;
    if (code >= 0x2580)
        return code == 0x2588 || code == (row == 0 ? 0x2580U : 0x2584U);
    return code != ' ';
}

// Whether a block has a counter, in a picture as --at prints it.
static bool has_counter(const char *picture, int top, int left, int side) {
    for (int row = top; row < top + side && row < SOUP_ROWS; row++)
        for (int column = left; column < left + side && column < SOUP_COLUMNS; column++)
            if (picture[row * (SOUP_COLUMNS + 1) + column] == '*')
                return true;
    return false;
}

// Compares each dot with its block. The whole board is in the middle of the room.
static void expect_dots(const char *picture, int rows, int columns, int side) {
    const TestScreen *screen = present_screen();
    const int height = (SOUP_ROWS - 1) / (rows * side) + 1;
    const int width = (SOUP_COLUMNS - 1) / (columns * side) + 1;
    const int top = 1 + (screen->rows - 2 - height) / 2;
    const int left = (screen->columns - width) / 2;
    for (int row = 0; row < height * rows; row++) {
        for (int column = 0; column < width * columns; column++) {
            const ScreenCell *cell = &screen->cells[top + row / rows][left + column / columns];
            const bool lower = rows == 2 && row % 2 && strstr(cell->colour, ";10");
            EXPECT((lower || is_lit(cell->code, row % rows, column % columns)) ==
                   has_counter(picture, row * side, column * side, side));
        }
    }
}

// Presses a key, and waits until the frame after it is whole: the last line comes last.
static void zoom_out(void) {
    press("o?");
    await_screen("GOES BACK");
    press("?");
    await_screen("space PLAY");
}

static void read_back(const char *options, bool fine) {
    char command[200];
    resize_window(50, 120);
    start("life --random 30 --seed 5 -s 40,100 --at 3 -o soup.rle >at.txt");
    await_exit(0);
    const char *picture = strchr(read_file("at.txt"), '\n') + 1;
    snprintf(command, sizeof command, "%s --random 30 --seed 5 -s 40,100 -w --delay 99999",
             options);
    start(command);
    press("...");
    await_screen("GENERATION 3 ");
    zoom_out();
    for (int step = 1; step < 8; step++, zoom_out()) {
        if (fine)
            expect_dots(picture, step == 1 ? 2 : 4, step == 1 ? 1 : 2,
                        step == 1 ? 1 : 1 << (step - 2));
        else
            expect_dots(picture, 1, 1, 1 << step);
    }
    press("iiiiiiiiq");
    await_exit(0);
    EXPECT(strncmp(strchr(screen_text(present_screen()), '\n') + 1, picture,
                   (size_t)SOUP_ROWS * (SOUP_COLUMNS + 1)) == 0);
}

static void watch_shows_the_board_at_each_fine_zoom(void) {
    read_back(FINE "life", true);
}

static void watch_shows_the_board_at_each_zoom_in_ascii(void) {
    read_back("LC_ALL=C life", false);
    read_back(FINE "life --ascii", false);
}

static void watch_starts_a_large_board_at_the_first_step_that_shows_it(void) {
    expect_holds(screen_after(FINE "life block -s 40,80 -w -g 0"),
                 "POPULATION 4  VIEW 1,1:40,80\n");
    expect_holds(screen_after(FINE "life block -s 200,300 -w -g 0"),
                 "VIEW 1,1:200,300  SCALE 1:4\n");
    expect_holds(screen_after("life block -s 200,300 -w -g 0"), "VIEW 1,1:200,300  SCALE 1:16\n");
}

static void watch_zooms_out_to_the_whole_plane(void) {
    write_file(
        "far.txt",
        "5,5\nEDGE endless\nPUT block -4000000000000000000,1\nPUT block 1,4000000000000000000\n");
    start(FINE "life far.txt -w");
    press("f");
    EXPECT(count_of(screen_text(await_screen("@")), "VIEW") <= 1);
    for (int i = 0; i < 70; i++)
        press("ohk");
    for (int i = 0; i < 70; i++)
        press("jlil");
    press("fq");
    await_exit(0);
    EXPECT(count_of(screen_text(present_screen()), "@") == 2);
}

// ---- The terminal

static void watch_redraws_at_once_after_a_resize(void) {
    start("life block -s 19,23 --watch");
    await_screen("PAUSED");
    resize_window(10, 22);
    expect_start(screen_text(await_screen("\nSTABLE AT GENERATION\n")), "GENERATION 1\n");
    resize_window(24, 80);
    EXPECT(count_of(screen_text(await_screen("q QUIT")), "\n.......................") == 17);
    press("q");
    await_exit(0);
}

static void watch_keeps_a_files_notes_as_text(void) {
    write_file("odd.rle", "#N Odd\033]0;x\007 one\n#C \033[2J\xc2\x9b"
                          "2J\nx = 2, y = 2\n2o$2o!\n");
    start(FINE "life odd.rle --watch");
    press("?");
    const char *screen = screen_text(await_screen("GOES BACK"));
    expect_holds(screen, "  Odd ]0;x  one\n   [2J??2J\n");
    press("q");
    await_exit(0);
}

static void watch_puts_the_terminal_back_at_each_signal(void) {
    static const int SIGNALS[] = {SIGINT,  SIGTERM, SIGHUP,  SIGQUIT,
                                  SIGUSR1, SIGALRM, SIGPIPE, SIGABRT};
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    use_usual_modes();
    for (size_t i = 0; i < 2 * sizeof SIGNALS / sizeof *SIGNALS; i++) {
        start("life --watch " ENDLESS_GLIDER);
        EXPECT(await_screen("q QUIT")->hidden_cursor);
        if (i % 2) {
            press("d");
            EXPECT(await_screen("DRAW '*'")->mouse);
        }
        send_signal(SIGNALS[i / 2]);
        await_death(SIGNALS[i / 2]);
    }
}

static void watch_puts_the_terminal_back_at_an_error(void) {
    start("life glider --watch --delay 0 --format gif -o /dev/full");
    expect_holds(await_exit(1), "life: cannot write \"/dev/full\"");
}

static void watch_ends_when_the_terminal_hangs_up(void) {
    start("sh -c 'trap \"\" HUP; exec life block --watch 2>errors'");
    await_screen("PAUSED");
    hang_up();
    await_exit(1);
}

static void watch_gives_the_terminal_up_at_ctrl_z(void) {
    use_usual_modes();
    start("sh -mc 'life block -s 4,4 -w; echo ASLEEP; read line; fg'");
    await_screen("PAUSED");
    press("d");
    await_screen("DRAW '*'");
    press(CTRL_Z);
    await("ASLEEP");
    expect_terminal_as_found();
    type("");
    EXPECT(await_screen("DRAW '*'")->mouse);
    expect_start(screen_text(present_screen()), "GENERATION 1  POPULATION 4\n....\n.**.\n");
    press("q");
    await_exit(0);
}

static void watch_in_the_background_reads_no_keys(void) {
    start("sh -mc '" WATCH_BLINKER " & wait; read line; echo got $line'");
    type("q");
    expect_lacks(await("STABLE AT GENERATION 2"), ESCAPE "[?");
    await("got q");
    await_exit(0);
}

static void watch_takes_the_keys_when_it_comes_to_the_foreground(void) {
    start("sh -mc 'life -w " ENDLESS_GLIDER " & read line; fg'");
    expect_lacks(await("GENERATION 2 "), "QUIT");
    type("");
    await_screen("q QUIT");
    press("q");
    expect_holds(await_exit(0), "STOPPED AT GENERATION");
}

const Test WATCH_TESTS[] = {
    TEST(watch_leaves_the_picture_and_the_ending),
    TEST(watch_takes_an_empty_no_color_as_unset),
    TEST(watch_draws_each_generation_and_sends_only_what_changes),
    TEST(watch_spaces_a_wide_board),
    TEST(watch_lets_the_environment_overrule_the_size),
    TEST(watch_fits_the_view_all_to_the_window),
    TEST(watch_starts_with_the_view_and_the_scale),
    TEST(watch_prints_as_usual_on_a_dumb_terminal),
    TEST(watch_prints_as_usual_to_a_file),
    TEST(watch_fills_the_window_with_a_random_board),
    TEST(watch_gives_a_pattern_without_a_board_the_plane),
    TEST(watch_follows_calmly),
    TEST(watch_gives_a_shipped_pattern_the_plane),
    TEST(watch_gives_each_symbol_its_own_colour),
    TEST(watch_takes_a_rule_files_colours),
    TEST(watch_gives_each_half_block_its_colour),
    TEST(watch_shades_by_fullness),
    TEST(watch_shows_the_board_at_each_fine_zoom),
    TEST(watch_shows_the_board_at_each_zoom_in_ascii),
    TEST(watch_starts_a_large_board_at_the_first_step_that_shows_it),
    TEST(watch_zooms_out_to_the_whole_plane),
    TEST(watch_redraws_at_once_after_a_resize),
    TEST(watch_keeps_a_files_notes_as_text),
    TEST(watch_puts_the_terminal_back_at_each_signal),
    TEST(watch_puts_the_terminal_back_at_an_error),
    TEST(watch_ends_when_the_terminal_hangs_up),
    TEST(watch_gives_the_terminal_up_at_ctrl_z),
    TEST(watch_in_the_background_reads_no_keys),
    TEST(watch_takes_the_keys_when_it_comes_to_the_foreground),
    {0},
};
