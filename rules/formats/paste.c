#include "rules/formats/paste.h"

static bool is_row(Text line) {
    return line.length > 0 && PLAINTEXT_FORMAT.detect(line) != CLAIM_NONE;
}

// Numbers with blanks between them are a cell, whatever its symbol.
const Format *paste_format(const Line *line) {
    const Text text = text_trim(line->text);
    if (line->kind != LINE_WORDS &&
        (line->kind != LINE_PAIRS || text_first_word(text).length < text.length))
        return NULL;
    if (RLE_FORMAT.detect(text) != CLAIM_NONE)
        return &RLE_FORMAT;
    return is_row(text) ? &PLAINTEXT_FORMAT : NULL;
}

// A picture's empty line is a row, as in a file. RLE takes whatever is not surely meant for the
// game, so that its reader can say what is wrong.
static bool belongs(const Paste *paste, const Line *line) {
    if (line->kind == LINE_END || line->kind == LINE_BREAK || line->kind == LINE_COMMAND)
        return false;
    if (paste->format == &PLAINTEXT_FORMAT)
        return text_trim(line->text).length == 0 || is_row(text_trim(line->text));
    return line->kind != LINE_PAIRS || !pairs_are_plain(line->text);
}

bool paste_add(Paste *paste, const Line *line) {
    const Text text = line->text;
    if (!belongs(paste, line))
        return false;
    paste->out_of_memory |=
        !buffer_add(&paste->text, text) || !buffer_add(&paste->text, text_of("\n"));
    paste->complete = paste->format == &RLE_FORMAT && text_peek(text_trim(text)) != '#' &&
                      memchr(text.at, '!', text.length);
    return true;
}

// Its lines are numbered as those of the list, if that has numbers.
bool paste_open(const Paste *paste, Source *source) {
    const Place *where = &paste->place;
    if (!check_memory(!paste->out_of_memory, where))
        return false;
    if (paste->format == &RLE_FORMAT && !paste->complete)
        return fail(where, NULL, "the pasted RLE is cut short: it has no \"!\" at its end");
    if (!source_from_text(source, where->file ? where->file : "paste", buffer_text(&paste->text),
                          where))
        return false;
    source->place.line = source->lines_before = where->file ? where->line - 1 : 0;
    return true;
}
