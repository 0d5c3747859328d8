#include "rules/formats/spelling.h"

#include "rules/engine/edge.h"

RunText spell_run(uint32_t count, const char *letters) {
    RunText run = {.length = count > 1 ? (size_t)digits_of(count) : 0};
    for (size_t i = run.length; i-- > 0; count /= 10)
        run.text[i] = (char)('0' + count % 10);
    while (*letters)
        run.text[run.length++] = *letters++;
    return run;
}

SymbolText spell_symbol(char symbol) {
    SymbolText spelt;
    snprintf(spelt.text, sizeof spelt.text, is_one_of(symbol, "'\\") ? "'\\%c'" : "'%c'", symbol);
    return spelt;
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

static void write_line(FILE *out, const char *prefix, Text line, bool for_spreadsheet) {
    Text name;
    Edge edge;
    const bool sets_edge = edge_in_comment(line, &name) && edge_parse(name, SILENTLY, &edge);
    fputs(prefix, out);
    if (sets_edge) { // in brackets it does not
        fputs("(edge: ", out);
        line = name;
    }
    for (size_t i = 0; i < line.length; i++) {
        const char c = line.at[i];
        if (for_spreadsheet && i > 0 && is_one_of(line.at[i - 1], ",;") && is_one_of(c, "=+-@\""))
            putc(' ', out);
        putc(c, out);
    }
    fputs(sets_edge ? ")\n" : "\n", out);
}

void spell_notes(FILE *out, const Notes *notes, NoteStyle style) {
    NoteKind kind;
    Text note;
    for (Text rest = buffer_text(&notes->lines); notes_next(&rest, &kind, &note);) {
        for (; note.length; kind = NOTE_COMMENT) {
            const size_t room =
                style.wrapped ? LINE_LIMIT - strlen(style.prefixes[kind]) : SIZE_MAX;
            write_line(out, style.prefixes[kind], take_line(&note, room), style.for_spreadsheet);
        }
    }
}
