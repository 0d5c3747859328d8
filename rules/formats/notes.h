// A note is a pattern's name, its author or a remark, and travels with the board from one format to
// another. Notes are kept in a Buffer, a line each: the kind as a digit, then the text.
#ifndef LIFE_NOTES_H
#define LIFE_NOTES_H

#include "rules/formats/output.h"

// What gives the laws in a comment of plaintext.
#define RULE_KEY "Rule:"
#define RULE_FILE_KEY "Rule file:"

// An afterword is what followed the "!" of an RLE file.
typedef enum { NOTE_NAME, NOTE_AUTHOR, NOTE_COMMENT, NOTE_AFTERWORD } NoteKind;

// A comment that starts with "Name:" or "Author:" is taken as that.
bool notes_add(Buffer *notes, NoteKind kind, Text text, const Place *where);

// Copies the notes for a save. A generation that is not 0 gets a note, in place of any from an
// earlier save. For a `stream`, what a terminal might obey is escaped. A LifeViewer script is kept
// from placing counters, since the save has the whole board.
bool notes_for_saving(Buffer *copy, Text notes, uint64_t generation, bool stream,
                      const Place *where);

// Whether one of them tells the generation of a save.
bool notes_tell_generation(Text notes);

// Whether they are those of a shipped pattern, and so of a file that was saved here.
bool notes_are_shipped(Text notes);

typedef struct {
    const char *prefixes[NOTE_AFTERWORD];
    size_t width;            // that lines must keep within, or 0
    bool for_spreadsheet;    // whether a spreadsheet may open it
    bool without_afterwords; // otherwise they are comments
} NoteStyle;

// Whatever a note holds, it stays a comment: it can set no edge or laws, and start no formula.
void notes_write(Output *out, Text notes, NoteStyle style);
void notes_write_afterwords(Output *out, Text notes);

#endif
