// Plaintext: a picture of "." and "O", with "!" before a comment. An empty line is a row.
#include "rules/formats/format.h"

// A picture drawn with other marks is claimed too, so that this reader can say what is wrong.
static Claim detect_plaintext(Text line) {
    const char *marks = text_peek(line) == '.' ? ".O*oxX#@" : ".O*";
    return text_holds_only(line, marks) ? CLAIM_LOOKS : CLAIM_NONE;
}

static bool read_plaintext(Source *source, Pattern *pattern) {
    Rows rows = {.indent = -1};
    bool read = true;
    for (Text line; read && source_line(source, &line);) {
        line = text_trim(line);
        // Among the rows, "#.#" is a row drawn with the wrong mark, and must not vanish as a
        // comment.
        const bool hashed_row = rows.indent >= 0 && line.length > 1 && text_holds_only(line, "#.");
        if (line.length == 0)
            rows.at.row++;
        else if (is_comment_line(line) && !hashed_row)
            read = comment_read(pattern, line, &source->place);
        else
            read = pattern_add_row(pattern, &rows, line, &source->place);
    }
    return read && !source->failed;
}

static void write_plaintext(Output *out, const Saving *saving) {
    const Board *board = saving->world->board;
    const Box box = board_bounds(board);
    notes_write(out, saving->notes, (NoteStyle){.prefixes = {"!Name: ", "!Author: ", "!"}});
    Point at = box.corner;
    for (Span span = {0}; output_next_span(out, board, box, &span);) {
        // Some readers skip an empty line, so an empty row gets a dot.
        for (; at.row < span.start.row; at = (Point){at.row + 1, box.corner.column})
            output_string(out, at.column == box.corner.column ? ".\n" : "\n");
        output_repeat(out, '.', span.start.column - at.column);
        output_repeat(out, 'O', span.length);
        at.column = span.start.column + span.length;
    }
    output_string(out, box.size.rows ? "\n" : ".\n");
}

const Format PLAINTEXT_FORMAT = {"cells",        {".cells"},      detect_plaintext,
                                 read_plaintext, write_plaintext, HOLDS_COUNTERS};
