#include "help/console/screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "rules/engine/survey.h"
#include "rules/formats/picture.h"

#define HOME "\033[H"
#define ERASE_LINE "\033[K"
#define ERASE_BELOW "\033[J"

enum { USUAL_LINES = 24, USUAL_COLUMNS = 80 };

// A board is shown whole if that leaves lines for the heading and the cursor. One that must be
// cropped anyway also leaves room for the ending, or for BREAK and READY.
enum { LEAST_OTHER_LINES = 2, MOST_OTHER_LINES = 4 };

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

Size screen_size(int descriptor) {
#ifdef TIOCGWINSZ
    struct winsize window;
    if (ioctl(descriptor, TIOCGWINSZ, &window) == 0 && window.ws_row && window.ws_col)
        return (Size){window.ws_row, window.ws_col};
#else
    (void)descriptor;
#endif
    return (Size){from_environment("LINES", USUAL_LINES),
                  from_environment("COLUMNS", USUAL_COLUMNS)};
}

void screen_make_room(void) {
    for (uint32_t line = screen_size(STDOUT_FILENO).rows; line > 1; line--)
        putchar('\n');
}

// Where to start showing `shown` of `all` rows or columns. It moves from the middle only by
// quarters of the window, so that the picture stays put while a player steps through it.
static uint32_t crop_start(uint32_t all, uint32_t shown, uint32_t focus) {
    const int64_t quarter = shown / 4 + 1;
    const int64_t middle = (all - shown) / 2;
    const int64_t start = middle + ((int64_t)focus - all / 2) / quarter * quarter;
    return (uint32_t)MIN(MAX(start, 0), (int64_t)(all - shown));
}

static Box crop(Size board, Square focus, Size window, bool wide) {
    Size shown = {board.rows, MIN(board.columns, wide ? (window.columns + 1) / 2 : window.columns)};
    if (board.rows + LEAST_OTHER_LINES > window.rows)
        shown.rows = window.rows > MOST_OTHER_LINES ? window.rows - MOST_OTHER_LINES : 1;
    return (Box){{crop_start(board.rows, shown.rows, focus.row),
                  crop_start(board.columns, shown.columns, focus.column)},
                 shown};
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

// The length of as many parts of the heading as fit, since half a number would mislead.
static size_t whole_parts(const char *heading, size_t room) {
    const char *gap = strstr(heading, "  ");
    const size_t length = strlen(heading);
    return MIN(length > room && gap ? (size_t)(gap - heading) : length, room);
}

static void draw_heading(const char *heading, Size board, Box shown, uint32_t width) {
    char full[sizeof "  CROPPED TO ROWS 4294967295-4294967295 COLUMNS 4294967295-4294967295"] = "";
    if (!size_equals(board, shown.size))
        snprintf(full, sizeof full, "  CROPPED TO ROWS %u-%u COLUMNS %u-%u", shown.corner.row + 1,
                 shown.corner.row + shown.size.rows, shown.corner.column + 1,
                 shown.corner.column + shown.size.columns);
    const char *note = *full && strlen(heading) + strlen(full) > width ? "  CROPPED" : full;
    const size_t room = width - MIN(width, strlen(note));
    const int length =
        printf("%.*s%.*s", (int)whole_parts(heading, room), heading, (int)width, note);
    end_line((size_t)length, width);
}

static void draw_row(const World *world, Square start, uint32_t length, bool wide, bool coloured) {
    State ink = STATE_EMPTY;
    for (uint32_t i = 0; i < length; i++) {
        const State state = board_get(&world->board, (Square){start.row, start.column + i});
        if (wide && i > 0)
            putchar(' ');
        if (coloured && state != ink) {
            set_colour(state);
            ink = state;
        }
        putchar(law_symbols(world->law)[state]);
    }
    if (ink != STATE_EMPTY)
        set_colour(STATE_EMPTY);
}

void screen_draw(const World *world, Square focus, const char *heading, bool wide) {
    const char *no_colour = getenv("NO_COLOR");
    const bool coloured = !no_colour || !*no_colour;
    const Size window = screen_size(STDOUT_FILENO);
    const Box shown = crop(world->board.size, focus, window, wide);
    fputs(HOME, stdout);
    draw_heading(heading, world->board.size, shown, window.columns);
    for (uint32_t row = 0; row < shown.size.rows; row++) {
        const Square start = {shown.corner.row + row, shown.corner.column};
        draw_row(world, start, shown.size.columns, wide, coloured);
        end_line((size_t)picture_width(shown.size, wide), window.columns);
    }
    fputs(ERASE_BELOW, stdout);
}
