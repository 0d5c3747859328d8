// Keys and the mouse, from the bytes that a terminal sends.
#ifndef LIFE_KEYS_H
#define LIFE_KEYS_H

#include "help/console/terminal.h"

#define CONTROL(letter) ((letter) - '@')

// A key is its byte, or else one of these.
enum {
    KEY_BACKSPACE = '\b',
    KEY_RETURN = '\n',
    KEY_NONE = 256,
    KEY_UP,
    KEY_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_HOME,
    KEY_END,
    KEY_DELETE,
    KEY_CLICK,
    KEY_DRAG,
    KEY_HANG_UP, // the terminal has gone
};

typedef struct {
    int code;
    Point at; // where the mouse is in the window, from 0,0
} Key;

// ---- Decoding

typedef enum {
    READING_TEXT,
    READING_ESCAPE,   // after ESC
    READING_SEQUENCE, // after ESC [ or ESC O
    READING_STRING,   // a terminal's reply, up to BEL or ESC backslash
} Reading;

enum { KEY_PARAMETERS = 3 };

// All zeros is ready for the first byte.
typedef struct {
    Reading reading;
    bool after_return;
    unsigned skipped; // bytes that are still to be dropped
    char first;       // byte of the sequence, or 0
    unsigned count;   // of its parameters that have ended
    uint16_t parameters[KEY_PARAMETERS];
} KeyDecoder;

// Takes a byte, and returns the key that it completes or KEY_NONE. `late` is whether there was a
// pause before it.
Key key_decode(KeyDecoder *decoder, char byte, bool late);

// ---- Reading

// All zeros has read nothing.
typedef struct {
    KeyDecoder decoder;
    char bytes[4096];
    size_t next;
    size_t count;
    size_t early;   // of those still to be read: how many were typed before the terminal was taken
    double read_at; // the time when all that had come was read
    bool late;      // whether there was a pause before the next byte
} Keyboard;

// Sets the terminal's mode as terminal_enter does.
bool keyboard_take(Keyboard *keyboard, TerminalMode mode);

// Returns the next key. It waits as signals_await_input does, and then gives KEY_NONE.
Key keyboard_next(Keyboard *keyboard, double due);

// Returns the bytes that have been typed ahead, or the first of them.
Text keyboard_peek(Keyboard *keyboard);

// Whether more has been typed, or is by this time.
bool keyboard_is_ready(Keyboard *keyboard, double due);

#endif
