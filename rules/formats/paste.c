#include "rules/formats/paste.h"

#include "rules/formats/format.h"

#define MARKS ".O*"

// A grid's are taken for rows too, so that the whole picture gets one message.
static bool is_row(Text line) {
    return text_holds_only(line, MARKS "oxX#@");
}

// Numbers with blanks between them are a cell, whatever its symbol.
const Format *paste_format(const Line *line) {
    const Text text = text_trim(line->text);
    if (line->kind != LINE_WORDS &&
        (line->kind != LINE_PAIRS || text_first_word(text).length < text.length))
        return NULL;
    if (RLE_FORMAT.detect(text) != CLAIM_NONE)
        return &RLE_FORMAT;
    return text.length > 0 && PLAINTEXT_FORMAT.detect(text) != CLAIM_NONE ? &PLAINTEXT_FORMAT
                                                                          : NULL;
}

// A picture's empty line is a row, and it may have comments, as in a file. RLE takes whatever is
// not surely meant for the game, so that its reader can say what is wrong.
static bool belongs(const Paste *paste, const Line *line) {
    if (line->kind == LINE_END || line->kind == LINE_BREAK || line->kind == LINE_COMMAND)
        return false;
    if (paste->format == &PLAINTEXT_FORMAT)
        return line->kind == LINE_COMMENT || is_row(text_trim(line->text)) ||
               (!paste->starless && text_is(line->words, LAST_OF_STARS));
    return line->kind != LINE_PAIRS || !pairs_are_plain(line->text);
}

Paste paste_start(const Line *line, const Place *where) {
    const Text text = rle_unquoted(line->text);
    Paste paste = {paste_format(line), .place = place_kept(where, NULL)};
    for (Text rest = rle_is_header(text) ? text : text_of(""); rest.length && *rest.at != '!';
         text_skip(&rest, 1))
        paste.names_laws |= text_starts(rest, "rule");
    paste_add(&paste, line);
    return paste;
}

static void note_row(Paste *paste, Text line) {
    const Text row = text_trim(line);
    paste->squares += row.length;
    paste->has_counters |= !text_holds_only(row, ".");
    paste->starless |= !is_drawn_with_stars(line);
    paste->spaced |= text_first_word(row).length < row.length;
    paste->misdrawn |= !text_holds_only(row, MARKS) || (paste->spaced && paste->starless);
}

bool paste_add(Paste *paste, const Line *line) {
    const Text text = line->text;
    const Text row = text_trim(text);
    if (!belongs(paste, line))
        return false;
    paste->out_of_memory |=
        !buffer_add(&paste->text, text) || !buffer_add(&paste->text, text_of("\n"));
    if (paste->format == &PLAINTEXT_FORMAT && is_row(row) &&
        (line->kind != LINE_COMMENT || memchr(row.at, '.', row.length)))
        note_row(paste, text);
    paste->complete = paste->format == &RLE_FORMAT
                          ? text_peek(rle_unquoted(row)) != '#' && memchr(text.at, '!', text.length)
                          : text_is(row, LAST_OF_STARS);
    return true;
}

// Its lines are numbered as those of the list, if that has numbers.
bool paste_open(const Paste *paste, Source *source) {
    const Place *where = &paste->place;
    if (!check_memory(!paste->out_of_memory, where))
        return false;
    if (paste->format == &RLE_FORMAT && !paste->complete)
        return fail(where, NULL, "the pasted RLE is cut short: it has no \"!\" at its end");
    Text rows = buffer_text(&paste->text);
    if (paste->misdrawn)
        return fail(where, NULL,
                    "a pasted picture has only \".\" and \"O\" or \"*\", with no blanks: save any "
                    "other in a file, and PUT that");
    if (paste->format == &PLAINTEXT_FORMAT && (paste->squares == 1 || !paste->has_counters))
        return fail(where, NULL, "expected a cell, or a picture with counters in it, found %s",
                    quote(text_until(&rows, '\n')).text);
    if (!source_from_text(source, where->file ? where->file : "paste", buffer_text(&paste->text),
                          where))
        return false;
    source->place.line = source->lines_before = where->file ? where->line - 1 : 0;
    return true;
}
