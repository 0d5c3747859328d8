#include "help/console/screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define HOME "\033[H"
#define ERASE_LINE "\033[K"
#define ERASE_BELOW "\033[J"

// Besides the picture, the window holds the heading and the cursor's line.
enum { OTHER_LINES = 2, USUAL_LINES = 24, USUAL_COLUMNS = 80 };

bool screen_can_draw(void) {
    const char *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
}

static uint32_t from_environment(const char *name, uint32_t otherwise) {
    const char *text = getenv(name);
    uint64_t number;
    return text && text_is_number(text_of(text), 1, SIDE_LIMIT, &number) ? (uint32_t)number
                                                                         : otherwise;
}

Size screen_size(void) {
#ifdef TIOCGWINSZ
    struct winsize window;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row && window.ws_col)
        return (Size){window.ws_row, window.ws_col};
#endif
    return (Size){from_environment("LINES", USUAL_LINES),
                  from_environment("COLUMNS", USUAL_COLUMNS)};
}

// The fill has the terminal's own colour. The next six states have the colours that every colour
// terminal knows. The rest stride through the brighter part of the 6 x 6 x 6 colour cube, in steps
// that share no factor with its size, so that no two are alike.
static void set_colour(State state) {
    static const int BASIC[] = {32, 31, 33, 36, 35, 34};
    enum { CUBE = 16, SIDE = 6, BRIGHT = 5, STRIDE = 47 };
    if (state == STATE_EMPTY) {
        fputs("\033[0m", stdout);
    } else if (state <= COUNT_OF(BASIC)) {
        printf("\033[0;1;%dm", BASIC[state - 1]);
    } else {
        const int n = state * STRIDE % (BRIGHT * BRIGHT * BRIGHT);
        const int red = 1 + n / (BRIGHT * BRIGHT);
        const int green = 1 + n / BRIGHT % BRIGHT;
        printf("\033[0;38;5;%dm", CUBE + (red * SIDE + green) * SIDE + 1 + n % BRIGHT);
    }
}

// Erasing in the last column would take the character there with it.
static void end_line(size_t length, uint32_t width) {
    fputs(length < width ? ERASE_LINE "\n" : "\n", stdout);
}

static void draw_heading(const char *heading, Size board, Size shown, uint32_t width) {
    static const char SHORTEST[] = " CROPPED";
    char cropped[sizeof "  CROPPED TO 1000000,1000000 OF 1000000,1000000"] = "";
    if (!size_equals(board, shown))
        snprintf(cropped, sizeof cropped, "  CROPPED TO %u,%u OF %u,%u", shown.rows, shown.columns,
                 board.rows, board.columns);
    const char *note = *cropped && strlen(heading) + strlen(cropped) > width ? SHORTEST : cropped;
    const size_t room = width - MIN(width, strlen(note));
    const int length = printf("%.*s%.*s", (int)room, heading, (int)width, note);
    end_line((size_t)length, width);
}

static void draw_row(const World *world, Square start, uint32_t length, bool wide, bool coloured) {
    State ink = STATE_EMPTY;
    for (uint32_t i = 0; i < length; i++) {
        const State state = board_get(&world->board, (Square){start.row, start.column + i});
        if (wide && i > 0)
            putchar(' ');
        if (coloured && state != ink)
            set_colour(ink = state);
        putchar(world->law->symbols[state]);
    }
    if (ink != STATE_EMPTY)
        set_colour(STATE_EMPTY);
}

void screen_draw(const World *world, const char *heading, bool wide) {
    const char *no_colour = getenv("NO_COLOR");
    const Size window = screen_size();
    const Size board = world->board.size;
    const Size shown = {MIN(board.rows, window.rows - MIN(window.rows, OTHER_LINES)),
                        MIN(board.columns, wide ? (window.columns + 1) / 2 : window.columns)};
    const Square corner = {(board.rows - shown.rows) / 2, (board.columns - shown.columns) / 2};
    fputs(HOME, stdout);
    draw_heading(heading, board, shown, window.columns);
    for (uint32_t row = 0; row < shown.rows; row++) {
        draw_row(world, (Square){corner.row + row, corner.column}, shown.columns, wide,
                 !no_colour || !*no_colour);
        end_line(wide ? 2 * shown.columns - 1 : shown.columns, window.columns);
    }
    fputs(ERASE_BELOW, stdout);
}
