// Keeps notes, and writes them as comments. A note is other people's text, so nothing in it may be
// taken for an instruction when the save is opened: by this program, a spreadsheet or a terminal.
#include "rules/formats/notes.h"

#include <assert.h>
#include <inttypes.h>

// What starts the note that a save makes of its generation.
#define GENERATION_NOTE "Saved at generation "

// ---- Keeping

// Adds text with a space for each control character, so that a note can neither end a line nor move
// a cursor.
static bool add_plain(Buffer *lines, Text text) {
    const size_t start = lines->length;
    if (!buffer_add(lines, text))
        return false;
    for (char *c = lines->bytes + start; c < lines->bytes + lines->length; c++)
        if (is_ascii(*c) && !is_printable(*c))
            *c = ' ';
    return true;
}

bool notes_add(Buffer *notes, NoteKind kind, Text text, const Place *where) {
    text = text_trim(text);
    if (kind == NOTE_COMMENT && text_eat(&text, "Name:"))
        kind = NOTE_NAME;
    else if (kind == NOTE_COMMENT && text_eat(&text, "Author:"))
        kind = NOTE_AUTHOR;
    const char digit = (char)('0' + kind);
    text = text_trim(text);
    if (text.length == 0)
        return true;
    return check_memory(buffer_add(notes, (Text){&digit, 1}) && add_plain(notes, text) &&
                            buffer_add_string(notes, "\n"),
                        where);
}

Text notes_take(Text *notes, NoteKind *kind) {
    *kind = (NoteKind)(*text_character(notes).at - '0');
    assert(*kind <= NOTE_AFTERWORD);
    return text_until(notes, '\n');
}

static bool note_tells_generation(Text note) {
    return text_eat(&note, GENERATION_NOTE) && text_is_number(note, 1, UINT64_MAX, &(uint64_t){0});
}

bool notes_tell_generation(Text notes) {
    for (NoteKind kind; notes.length;)
        if (note_tells_generation(notes_take(&notes, &kind)))
            return true;
    return false;
}

// Whether the notes are just the comments that an RLE file starts with.
static bool are_comments_of(Text notes, Text rle) {
    for (NoteKind kind; notes.length && text_eat(&rle, "#");) {
        text_word(&rle);
        if (!text_equals(notes_take(&notes, &kind), text_trim(text_until(&rle, '\n'))))
            return false;
    }
    return notes.length == 0 && text_peek(rle) != '#';
}

bool notes_are_shipped(Text notes) {
    for (const Builtin *shipped = BUILTIN_PATTERNS; shipped->name; shipped++)
        if (are_comments_of(notes, shipped->text))
            return true;
    return false;
}

// ---- LifeViewer's scripts

bool lifeviewer_find_placing(LifeViewerScript *script, Text *comment, Text *command) {
    for (Text word; (word = text_word(comment)).length;) {
        const bool quoted = script->quoting;
        for (size_t i = 0; i < word.length && script->open; i++)
            script->quoting ^= word.at[i] == '"' && (i == 0 || word.at[i - 1] != '\\');
        if (text_is(word, "[[") || text_is(word, "]]"))
            *script = (LifeViewerScript){.open = *word.at == '['};
        *command = word;
        if (script->open && !quoted && (text_is(word, "PASTE") || text_is(word, "RANDOMIZE")))
            return true;
    }
    return false;
}

bool lifeviewer_refuse(const Place *where, const char *at) {
    return fail(where, at,
                "this LifeViewer script places counters, which is not supported: copy the whole "
                "pattern out of LifeViewer");
}

// ---- Writing

// Copies a note's line, with brackets round each word of a LifeViewer script that places counters.
static bool add_note(Buffer *copy, Text note, LifeViewerScript *script, bool stream) {
    bool (*const add)(Buffer *, Text) = stream ? buffer_add_escaped : buffer_add;
    Text rest = text_after(note, 1);
    for (Text word; lifeviewer_find_placing(script, &rest, &word); note = rest)
        if (!add(copy, text_between(note.at, word.at)) ||
            !add(copy, text_of(phrase("(%.*s)", (int)word.length, word.at).text)))
            return false;
    return add(copy, note) && buffer_add_string(copy, "\n");
}

bool notes_for_saving(Buffer *copy, Text notes, uint64_t generation, bool stream,
                      const Place *where) {
    for (LifeViewerScript script = {0}; notes.length;) {
        const Text line = text_until(&notes, '\n');
        if (generation > 0 && note_tells_generation(text_after(line, 1)))
            continue;
        if (!check_memory(add_note(copy, line, &script, stream), where))
            return false;
    }
    const Phrase note = phrase(GENERATION_NOTE "%" PRIu64, generation);
    return notes_add(copy, NOTE_COMMENT, text_of(generation > 0 ? note.text : ""), where);
}

// Takes as much of a note as fits in `room` bytes: whole words if it can, else whole characters.
static Text take_line(Text *note, size_t room) {
    size_t length = note->length;
    if (length > room) {
        for (length = room; length > 0 && note->at[length] != ' ';)
            length--;
        if (length == 0)
            for (length = room; length > room / 2 && is_continuation(note->at[length]);)
                length--;
    }
    const Text line = text_trim((Text){note->at, length});
    text_skip(note, length);
    text_skip_blanks(note);
    return line;
}

// Writes one comment, with brackets round what would be read as an edge or a rule.
static void write_line(Output *out, const char *prefix, Text line, bool for_spreadsheet) {
    Text name;
    Edge edge;
    const bool sets_edge = edge_in_comment(line, &name) && edge_parse(name, SILENTLY, &edge);
    const bool sets_laws =
        *prefix == '!' && (text_starts(line, RULE_KEY) || text_starts(line, RULE_FILE_KEY));
    output_string(out, prefix);
    output_string(out, sets_laws ? "(" : "");
    if (sets_edge) { // in brackets it does not
        output_string(out, "(edge: ");
        line = name;
    }
    for (size_t i = 0; i < line.length; i++) {
        const char c = line.at[i];
        if (for_spreadsheet && i > 0 && is_one_of(line.at[i - 1], ",;") && is_one_of(c, "=+-@\""))
            output_string(out, " ");
        output_repeat(out, c, 1);
    }
    output_string(out, sets_edge || sets_laws ? ")\n" : "\n");
}

void notes_write(Output *out, Text notes, NoteStyle style) {
    for (NoteKind kind; notes.length;) {
        Text note = notes_take(&notes, &kind);
        if (kind == NOTE_AFTERWORD && style.without_afterwords)
            continue;
        for (const char *prefix = style.prefixes[MIN(kind, NOTE_COMMENT)]; note.length;
             prefix = style.prefixes[NOTE_COMMENT]) {
            const size_t room = style.width ? style.width - strlen(prefix) : SIZE_MAX;
            write_line(out, prefix, take_line(&note, room), style.for_spreadsheet);
        }
    }
}
