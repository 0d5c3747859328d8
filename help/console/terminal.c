// All that the program knows of the terminal, and does to it. The only sequences that it sends are
// home, erase and colour, so of those there is never anything to restore.
#include "help/console/terminal.h"

#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "rules/views/animation.h"

// ---- The standard streams

// A screenful of --watch is to reach the terminal in one piece.
enum { OUTPUT_BUFFER_SIZE = 1 << 16 };

// By descriptor: its flags if we have changed them, or else 0.
static int inherited[STDERR_FILENO + 1];

// Opens /dev/null for each standard stream that is closed, so that no file of ours takes its
// number. It is opened the wrong way round, and using the stream fails as it would have.
static void fill_closed_streams(void) {
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (fcntl(descriptor, F_GETFD) < 0)
            open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
}

void terminal_prepare(void) {
    static char output[OUTPUT_BUFFER_SIZE];
    static char errors[BUFSIZ];
    fill_closed_streams();
    setvbuf(stdout, output, _IOFBF, sizeof output);
    setvbuf(stderr, errors, _IOFBF, sizeof errors);
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++) {
        const int flags = fcntl(descriptor, F_GETFL);
        if (flags >= 0 && (flags & O_NONBLOCK)) {
            inherited[descriptor] = flags;
            fcntl(descriptor, F_SETFL, flags & ~O_NONBLOCK);
        }
    }
}

void terminal_restore(void) {
    for (int descriptor = STDOUT_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        if (inherited[descriptor])
            fcntl(descriptor, F_SETFL, inherited[descriptor]);
}

// ---- The window

enum { USUAL_LINES = 24, USUAL_COLUMNS = 80 };

bool terminal_can_draw(void) {
    const char *terminal = getenv("TERM");
    return isatty(STDOUT_FILENO) && terminal && *terminal && strcmp(terminal, "dumb") != 0;
}

static int64_t from_environment(const char *name, int64_t otherwise) {
    const char *text = getenv(name);
    uint64_t number;
    return text && text_is_number(text_of(text), 1, SIDE_LIMIT, &number) ? (int64_t)number
                                                                         : otherwise;
}

Size terminal_size(int descriptor) {
    struct winsize window;
    Size size = {USUAL_LINES, USUAL_COLUMNS};
    if (ioctl(descriptor, TIOCGWINSZ, &window) == 0 && window.ws_row && window.ws_col)
        size = (Size){window.ws_row, window.ws_col};
    return (Size){from_environment("LINES", size.rows), from_environment("COLUMNS", size.columns)};
}

// ---- Drawing in place

#define HOME "\033[H"
#define ERASE_LINE "\033[K"
#define ERASE_BELOW "\033[J"

// A board is shown whole if that leaves lines for the heading and the cursor. One that must be
// cropped anyway also leaves room for the ending, or for BREAK and READY.
enum { LEAST_OTHER_LINES = 2, MOST_OTHER_LINES = 4 };

// Returns where to start showing `shown` of `all` rows or columns. It moves from the middle only by
// quarters of the window, so that the picture stays put while a player steps through it.
static int64_t crop_start(int64_t all, int64_t shown, int64_t focus) {
    const int64_t quarter = shown / 4 + 1;
    const int64_t middle = (all - shown) / 2;
    const int64_t start = middle + (focus - all / 2) / quarter * quarter;
    return MIN(MAX(start, 0), all - shown);
}

// Returns the part of a picture that fits the window, about the focus.
static Box crop(Size board, Point focus, Size window, bool wide) {
    Size shown = {board.rows, MIN(board.columns, wide ? (window.columns + 1) / 2 : window.columns)};
    if (board.rows + LEAST_OTHER_LINES > window.rows)
        shown.rows = window.rows > MOST_OTHER_LINES ? window.rows - MOST_OTHER_LINES : 1;
    return (Box){{crop_start(board.rows, shown.rows, focus.row),
                  crop_start(board.columns, shown.columns, focus.column)},
                 shown};
}

// Switches to the colour of a state. The fill has the terminal's own.
static void set_colour(const Law *law, State state) {
    const Colour own = law_colour(law, state);
    if (state == STATE_EMPTY)
        fputs("\033[0m", stdout);
    else if (own.given)
        printf("\033[0;38;2;%d;%d;%dm", own.red, own.green, own.blue);
    else if (colour_number(state) < BASIC_COLOURS)
        printf("\033[0;1;3%um", colour_number(state));
    else
        printf("\033[0;38;5;%um", colour_number(state));
}

// Erases the rest of a line, and ends it. Erasing in the last column would take the character there
// with it.
static void end_line(int64_t length, int64_t width) {
    fputs(length < width ? ERASE_LINE "\n" : "\n", stdout);
}

// Returns the length of as many parts of the heading as fit, since half a number would mislead.
static size_t whole_parts(const char *heading, size_t room) {
    size_t length = strlen(heading);
    if (length <= room)
        return length;
    for (length = room; length > 0 && strncmp(heading + length, "  ", 2) != 0;)
        length--;
    return length > 0 ? length : room;
}

// Draws as much of the heading as fits, and then a note if the picture is cropped.
static void draw_heading(Generation generation, const Window *window, Box shown, size_t width) {
    const Phrase start = picture_heading(generation);
    char heading[2 * sizeof start];
    snprintf(heading, sizeof heading, "%s%s", start.text, window_heading(window).text);
    const Range range = range_of(shown);
    const Phrase full = phrase(
        "  CROPPED TO ROWS %" PRId64 "-%" PRId64 " COLUMNS %" PRId64 "-%" PRId64,
        range.first.row + 1, range.last.row + 1, range.first.column + 1, range.last.column + 1);
    const bool brief = !window->plain || strlen(heading) + strlen(full.text) > width;
    const char *note = brief ? "  CROPPED" : full.text;
    if (size_equals(window->size, shown.size))
        note = "";
    const size_t room = width - MIN(width, strlen(note));
    const int length =
        printf("%.*s%.*s", (int)whole_parts(heading, room), heading, (int)width, note);
    end_line(length, (int64_t)width);
}

static void draw_row(Window *window, Point start, int64_t length, bool wide, bool coloured) {
    State ink = STATE_EMPTY;
    for (int64_t i = 0; i < length; i++) {
        const State state = window_get(window, (Point){start.row, start.column + i});
        if (wide && i > 0)
            putchar(' ');
        if (coloured && state != ink) {
            set_colour(window->world->law, state);
            ink = state;
        }
        putchar(law_symbols(window->world->law)[state]);
    }
    if (ink != STATE_EMPTY)
        set_colour(window->world->law, STATE_EMPTY);
}

// Scrolls away what is on the screen, so that it can be looked back at after it is drawn over, and
// finds the point to keep in view.
static void begin_watching(void *focus, Page *page, Generation first) {
    const World *world = first.world;
    for (int64_t line = terminal_size(STDOUT_FILENO).rows; !page->continued && line > 1; line--)
        putchar('\n');
    Box box = board_bounds(world->board);
    if (box.size.rows == 0)
        box.size = board_size(world->board);
    *(Point *)focus =
        (Point){box.corner.row + box.size.rows / 2, box.corner.column + box.size.columns / 2};
}

// Draws over whatever is on the screen, and leaves the cursor below. A view of the player's
// choosing is cropped about its middle.
static void draw_window(Window *window, Point focus, Size screen, bool wide,
                        Generation generation) {
    const char *no_colour = getenv("NO_COLOR");
    const bool coloured = !no_colour || !*no_colour;
    const Point middle = {window->size.rows / 2, window->size.columns / 2};
    const Box shown = crop(window->size, window->plain ? focus : middle, screen, wide);
    fputs(HOME, stdout);
    draw_heading(generation, window, shown, (size_t)screen.columns);
    for (int64_t row = 0; row < shown.size.rows; row++) {
        draw_row(window, (Point){shown.corner.row + row, shown.corner.column}, shown.size.columns,
                 wide, coloured);
        end_line(picture_width(shown.size.columns, wide, 1), screen.columns);
    }
    fputs(ERASE_BELOW, stdout);
}

static bool draw(void *focus, Page *page, Generation generation) {
    const Size screen = terminal_size(STDOUT_FILENO);
    const Size room = {MAX(screen.rows - LEAST_OTHER_LINES, 1),
                       page->wide ? (screen.columns + 1) / 2 : screen.columns};
    Window window;
    const bool opened = window_open(&window, generation.world, page->viewport, room, page->where);
    if (opened)
        draw_window(&window, *(Point *)focus, screen, page->wide, generation);
    window_close(&window);
    return opened;
}

const View WATCH_VIEW = {sizeof(Point), begin_watching, draw, .pictures = true, .in_place = true};
