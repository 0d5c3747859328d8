// What a file says about itself: its name, its author and its comments. They travel with the
// board from one format to another.
#ifndef LIFE_NOTES_H
#define LIFE_NOTES_H

#include "rules/base/memory.h"
#include "rules/base/report.h"

typedef enum { NOTE_NAME, NOTE_AUTHOR, NOTE_COMMENT, NOTE_KINDS } NoteKind;

// A line for each note: its kind as a digit, then its text. All zeros is none.
typedef struct {
    Buffer lines;
} Notes;

// A comment that starts with "Name:" or "Author:" is taken as that.
bool notes_add(Notes *notes, NoteKind kind, Text text, const Place *where);

// Takes the first note from `rest`, which starts as the text of the notes' lines.
bool notes_next(Text *rest, NoteKind *kind, Text *text);

void notes_free(Notes *notes);

#endif
