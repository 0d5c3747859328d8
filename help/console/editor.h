// Editing a line at a prompt, with the earlier lines of this run.
#ifndef LIFE_EDITOR_H
#define LIFE_EDITOR_H

#include "help/console/keys.h"
#include "help/console/messages.h"
#include "rules/base/memory.h"

// Start it with the keyboard, the messages and the home folder.
typedef struct {
    Keyboard *keyboard;
    Messages *messages;
    const char *home;
    const char *prompt;
    Buffer line;
    size_t cursor;
    bool failed;     // whether some of the line has been lost for want of memory
    Buffer earlier;  // lines, each with its end
    size_t recalled; // where the one that is being edited starts; or for a new one, their length
    Buffer draft;    // the new one, meanwhile
    size_t echoed;   // the bytes on the screen, if those start the line and the cursor ends them
    bool altered;    // whether that is not so
    size_t column;   // of the cursor on the screen, from the end of the prompt
} Editor;

typedef enum { TYPED_MORE, TYPED_LINE, TYPED_END, TYPED_BREAK } Typed;

// Whether the terminal is fit for an editor.
bool editor_is_possible(void);

// Reads a line, after a prompt that has been printed. A signal, or a failure that has been
// reported, gives TYPED_BREAK.
Typed editor_read(Editor *editor, const char *prompt);

// The parts of that: it begins a line, and then takes keys until one gives more than TYPED_MORE.
void editor_begin(Editor *editor, const char *prompt);
Typed editor_press(Editor *editor, int key);

void editor_free(Editor *editor);

#endif
