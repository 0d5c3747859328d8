#include "tests/terminal/screen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int within(long number, int count) {
    return number < 0 ? 0 : number >= count ? count - 1 : (int)number;
}

static void erase_line(TestScreen *screen, int row, int from) {
    for (; from < MOST_COLUMNS; from++)
        screen->cells[row][from] = (ScreenCell){' ', ""};
}

void screen_resize(TestScreen *screen, int rows, int columns) {
    screen->rows = within(rows, MOST_ROWS + 1);
    screen->columns = within(columns, MOST_COLUMNS + 1);
    screen->row = within(screen->row, screen->rows);
    screen->column = within(screen->column, screen->columns);
    for (int row = 0; row < MOST_ROWS; row++)
        erase_line(screen, row, 0);
}

void screen_reset(TestScreen *screen, int rows, int columns) {
    memset(screen, 0, sizeof *screen);
    screen_resize(screen, rows, columns);
}

static void new_line(TestScreen *screen) {
    screen->column = 0;
    if (++screen->row < screen->rows)
        return;
    memmove(screen->cells, screen->cells + 1, (size_t)--screen->row * sizeof screen->cells[0]);
    erase_line(screen, screen->row, 0);
}

static void write_character(TestScreen *screen, uint32_t code) {
    if (screen->column == screen->columns)
        new_line(screen);
    ScreenCell *cell = &screen->cells[screen->row][screen->column++];
    cell->code = code;
    memcpy(cell->colour, screen->pen, sizeof cell->colour);
}

// Obeys ESC [ parameters final. After a character in the last column, the cursor is still on that.
static bool obey(TestScreen *screen, const char *parameters, char final) {
    char *rest;
    const long first = strtol(parameters + (*parameters == '?'), &rest, 10);
    const int column = within(screen->column, screen->columns);
    switch (final) {
    case 'H':
        screen->row = within(first - 1, screen->rows);
        screen->column = within(*rest == ';' ? strtol(rest + 1, NULL, 10) - 1 : 0, screen->columns);
        return true;
    case 'D':
        screen->column = within(column - first, screen->columns);
        return true;
    case 'J':
    case 'K':
        erase_line(screen, screen->row, column);
        for (int row = screen->row + 1; final == 'J' && row < screen->rows; row++)
            erase_line(screen, row, 0);
        return !*parameters;
    case 'm':
        snprintf(screen->pen, sizeof screen->pen, "%s", rest + (*rest == ';'));
        return first == 0;
    case 'h':
    case 'l':
        screen->hidden_cursor = first == 25 ? final == 'l' : screen->hidden_cursor;
        screen->mouse = first == 1002 ? final == 'h' : screen->mouse;
        return first == 25 || first == 1002 || first == 1006;
    default:
        return false;
    }
}

static bool continue_sequence(TestScreen *screen, char byte) {
    if (screen->length == 1 ? byte != '[' : screen->length + 1 == SEQUENCE_SIZE)
        return false;
    if (screen->length == 1 || byte < '@') {
        screen->sequence[screen->length++] = byte;
        return true;
    }
    screen->sequence[screen->length] = '\0';
    screen->length = 0;
    return obey(screen, screen->sequence + 2, byte);
}

bool screen_take(TestScreen *screen, char byte) {
    const unsigned bits = (uint8_t)byte;
    if (byte == '\033') {
        screen->length = 1;
    } else if (screen->length > 0) {
        return continue_sequence(screen, byte);
    } else if (byte == '\n') {
        new_line(screen);
    } else if (byte == '\r') {
        screen->column = 0;
    } else if (bits >= 0xc0) {
        screen->missing = bits >= 0xe0 ? 2 : 1;
        screen->code = bits & (bits >= 0xe0 ? 0xf : 0x1f);
    } else if (bits >= 0x80) {
        screen->code = screen->code << 6 | (bits & 0x3f);
        if (--screen->missing == 0)
            write_character(screen, screen->code);
    } else if (byte >= ' ') {
        write_character(screen, bits);
    }
    return true;
}

const char *screen_text(const TestScreen *screen) {
    static char text[MOST_ROWS * (MOST_COLUMNS + 1) + 1];
    char *end = text;
    for (int row = 0; row < screen->rows; row++) {
        for (int column = 0; column < screen->columns; column++) {
            const uint32_t code = screen->cells[row][column].code;
            *end++ = (char)(code < 0x80 ? code : '@');
        }
        while (end > text && end[-1] == ' ')
            end--;
        *end++ = '\n';
    }
    *end = '\0';
    return text;
}
