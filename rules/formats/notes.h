// Notes: a pattern's name, its author and remarks, which travel with the board from one format to
// another. They are kept in a Buffer, a line each: the kind as a digit, then the text.
#ifndef LIFE_NOTES_H
#define LIFE_NOTES_H

#include "rules/formats/output.h"

// An afterword is what followed the "!" of an RLE file.
typedef enum { NOTE_NAME, NOTE_AUTHOR, NOTE_COMMENT, NOTE_AFTERWORD } NoteKind;

// Adds a note, unless it is blank. A comment that starts with "Name:" or "Author:" is taken as
// that.
bool notes_add(Buffer *notes, NoteKind kind, Text text, const Place *where);

// Takes the first note, and returns its text.
Text notes_take(Text *notes, NoteKind *kind);

// Whether any of them tells the generation of a save.
bool notes_tell_generation(Text notes);

// Whether they are those of a shipped pattern, and so of a file that was saved here.
bool notes_are_shipped(Text notes);

// ---- LifeViewer's scripts, which stand in comments between "[[" and "]]". Most only steer the
// picture. Some place counters, and then the cells are not the board that their author sees.

// What is carried from one comment to the next. It starts as all zeros.
typedef struct {
    bool open;
    bool quoting;
} LifeViewerScript;

// Takes all of a comment up to and with the next command that places counters, if it has one.
bool lifeviewer_find_placing(LifeViewerScript *script, Text *comment, Text *command);

// Reports such a command, and returns false.
bool lifeviewer_refuse(const Place *where, const char *at);

// ---- Writing

// What gives the laws in a comment of plaintext.
#define RULE_KEY "Rule:"
#define RULE_FILE_KEY "Rule file:"

// Copies the notes for a save. A generation that is not 0 gets a note, in place of any from an
// earlier save. For a `stream`, what a terminal might obey is escaped. A LifeViewer script is kept
// from placing counters, since the save has the whole board.
bool notes_for_saving(Buffer *copy, Text notes, uint64_t generation, bool stream,
                      const Place *where);

typedef struct {
    const char *prefixes[NOTE_AFTERWORD];
    size_t width;            // that lines must keep within, or 0
    bool for_spreadsheet;    // whether a spreadsheet may open it
    bool without_afterwords; // otherwise they are comments
} NoteStyle;

// Writes the notes as comments. Whatever one holds, it can set no edge or laws, and start no
// formula.
void notes_write(Output *out, Text notes, NoteStyle style);

#endif
