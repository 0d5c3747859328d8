#include "help/console/terminal.h"

#include <stdlib.h>
#include <sys/ioctl.h>
#include <unistd.h>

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
