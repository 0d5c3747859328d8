#include "rules/base/notes.h"

// A control character becomes a space, so that a note can neither end a line nor move a cursor.
static bool add_plain(Buffer *lines, Text text) {
    const size_t start = lines->length;
    if (!buffer_add(lines, text))
        return false;
    for (char *c = lines->bytes + start; c < lines->bytes + lines->length; c++)
        if (is_ascii(*c) && !is_printable(*c))
            *c = ' ';
    return true;
}

bool notes_add(Notes *notes, NoteKind kind, Text text, const Place *where) {
    text = text_trim(text);
    if (kind == NOTE_COMMENT && text_eat(&text, "Name:"))
        kind = NOTE_NAME;
    else if (kind == NOTE_COMMENT && text_eat(&text, "Author:"))
        kind = NOTE_AUTHOR;
    const char digit = (char)('0' + kind);
    text = text_trim(text);
    return text.length == 0 ||
           (buffer_add(&notes->lines, (Text){&digit, 1}) && add_plain(&notes->lines, text) &&
            buffer_add(&notes->lines, text_of("\n"))) ||
           fail_memory(where);
}

bool notes_next(Text *rest, NoteKind *kind, Text *text) {
    if (rest->length == 0)
        return false;
    *text = text_until(rest, '\n');
    *kind = (NoteKind)(*text->at - '0');
    text_skip(text, 1);
    return true;
}

void notes_free(Notes *notes) {
    buffer_free(&notes->lines);
}
