// What a terminal makes of a program's output: enough of a VT100 to read the screen back. It knows
// only the sequences that the program is meant to send.
#ifndef LIFE_TEST_SCREEN_H
#define LIFE_TEST_SCREEN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_ROWS = 60, MOST_COLUMNS = 200, SEQUENCE_SIZE = 48 };

typedef struct {
    uint32_t code;              // in Unicode
    char colour[SEQUENCE_SIZE]; // the parameters after "0;" that it was written with
} ScreenCell;

typedef struct {
    int rows;
    int columns;
    int row; // of the cursor, from 0
    int column;
    bool hidden_cursor;
    bool mouse;
    char pen[SEQUENCE_SIZE];
    ScreenCell cells[MOST_ROWS][MOST_COLUMNS];

    char sequence[SEQUENCE_SIZE]; // as far as it has come
    size_t length;
    uint32_t code; // and so for a character
    unsigned missing;
} TestScreen;

// Both of these leave it blank.
void screen_reset(TestScreen *screen, int rows, int columns);
void screen_resize(TestScreen *screen, int rows, int columns);

// Takes a byte of output. It returns false at the end of a sequence that it does not know.
bool screen_take(TestScreen *screen, char byte);

// Returns the lines without the spaces at their ends, and with '@' for what is not ASCII. The text
// lasts until the next call.
const char *screen_text(const TestScreen *screen);

#endif
