// The terminal and the standard streams: what they are like, setting them up and putting them back.
// Nothing else changes the terminal's modes, its cursor or its mouse.
#ifndef LIFE_TERMINAL_H
#define LIFE_TERMINAL_H

#include "rules/board/geometry.h"

// Buffers the streams and makes them block, since stdio drops what a full pipe does not take at
// once. Call it once, before anything is written.
void terminal_prepare(void);

// Gives the streams and the terminal back as they were, before the program ends: other programs may
// share them. A signal's handler may call it.
void terminal_restore(void);

// ---- What it is like

// Whether an open file is a terminal that can move its cursor.
bool terminal_can_draw(int descriptor);

// Whether the player's locale is UTF-8.
bool terminal_has_unicode(void);

// Returns the present size of the window that an open file shows in. LINES and COLUMNS overrule it.
Size terminal_size(int descriptor);

// ---- The keyboard

// Returns the terminal that keys come from: the standard input, or else the program's own; or -1.
int terminal_keyboard(void);

// Whether there is one, and the program is no background job.
bool terminal_has_keys(void);

// Stops a background job until it is brought to the foreground, as reading would.
void terminal_await_keys(void);

// Counts the bytes that have been typed and are still to be read.
size_t terminal_waiting(void);

// Whether the terminal was found showing what is typed.
bool terminal_echoes(void);

// Whether a line is so long that the terminal's own editing has dropped the rest of it.
bool terminal_has_cut(Text line);

// ---- Modes

typedef enum {
    MODE_AS_FOUND,
    MODE_TYPING,   // each key comes at once, and is not shown
    MODE_WATCHING, // so too, and the cursor is hidden
    MODE_DRAWING,  // so too, but the cursor shows and the mouse reports
} TerminalMode;

TerminalMode terminal_mode(void);

// Sets the mode if there are keys, and returns whether there are. Ctrl-Z undoes this.
bool terminal_enter(TerminalMode mode);

// Goes back to MODE_AS_FOUND. A signal's handler may call it.
void terminal_leave(void);

// Notes that the window has been resized, or that another program may have used the terminal. A
// signal's handler may call it.
void terminal_note_change(void);

// Whether that has happened since the change was last taken.
bool terminal_has_changed(void);
bool terminal_take_change(void);

#endif
