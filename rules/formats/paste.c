// Gathers the patterns that are pasted into a list.
#include "rules/formats/paste.h"

#include <assert.h>

#include "rules/formats/rle_header.h"

#define MARKS ".O*"

// Whether a line is a row of a picture. A grid's marks count too, so that a whole grid gets one
// message.
static bool is_row(Text line) {
    return text_holds_only(line, MARKS "oxX#@");
}

static bool starts_rle(const Line *line) {
    return RLE_FORMAT.detect(text_trim(line->text)) != CLAIM_NONE;
}

bool line_starts_paste(const Line *line) {
    const Text text = text_trim(line->text);
    // Numbers with blanks between them are a cell, whatever its symbol.
    if (line->kind != LINE_WORDS && (line->kind != LINE_PAIRS || !text_is_one_word(text)))
        return false;
    return starts_rle(line) || PLAINTEXT_FORMAT.detect(text) != CLAIM_NONE;
}

// Whether a line is a part of the paste. A picture may have empty rows and comments, as in a file.
// RLE takes whatever is not surely meant for the game, so that its reader can say what is wrong.
static bool belongs(const Paste *paste, const Line *line) {
    if (line->kind == LINE_END || line->kind == LINE_BREAK || line->kind == LINE_COMMAND)
        return false;
    if (!paste->rle)
        return line->kind == LINE_COMMENT || is_row(text_trim(line->text)) ||
               (!paste->starless && text_is(line->words, LAST_OF_STARS));
    return line->kind != LINE_PAIRS || !pairs_are_plain(line->text);
}

Paste paste_start(const Line *line, const Place *where) {
    const Text text = rle_unquoted(line->text);
    assert(line_starts_paste(line));
    Paste paste = {starts_rle(line), .place = place_kept(where, NULL)};
    for (Text rest = rle_is_header(text) ? text : text_of(""); rest.length && *rest.at != '!';
         text_skip(&rest, 1))
        paste.names_laws |= text_starts(rest, "rule");
    paste_add(&paste, line);
    return paste;
}

// Notes how a row of a picture is drawn, for check_paste.
static void note_row(Paste *paste, Text line) {
    const Text row = text_trim(line);
    paste->squares += row.length;
    paste->has_counters |= !text_holds_only(row, ".");
    paste->starless |= !is_drawn_with_stars(line);
    paste->spaced |= !text_is_one_word(row);
    paste->misdrawn |= !text_holds_only(row, MARKS) || (paste->spaced && paste->starless);
}

bool paste_add(Paste *paste, const Line *line) {
    const Text text = line->text;
    const Text row = text_trim(text);
    if (!belongs(paste, line))
        return false;
    paste->out_of_memory |= !buffer_add_line(&paste->text, text);
    if (!paste->rle && is_row(row) && (line->kind != LINE_COMMENT || text_has(row, '.')))
        note_row(paste, text);
    paste->complete = paste->rle ? text_peek(rle_unquoted(row)) != '#' && text_has(text, '!')
                                 : text_is(row, LAST_OF_STARS);
    return true;
}

// Checks that a paste is whole, and is a pattern and no stray mark.
static bool check_paste(const Paste *paste) {
    const Place *where = &paste->place;
    if (!check_memory(!paste->out_of_memory, where))
        return false;
    if (paste->rle && !paste->complete)
        return fail(where, NULL, "the pasted RLE is cut short: it has no \"!\" at its end");
    Text rows = buffer_text(&paste->text);
    if (paste->misdrawn)
        return fail(where, NULL,
                    "a pasted picture has only \".\" and \"O\" or \"*\", with no blanks: save any "
                    "other in a file, and PUT that");
    if (!paste->rle && (paste->squares == 1 || !paste->has_counters))
        return fail(where, NULL, "expected a cell, or a picture with counters in it, found %s",
                    quote(text_until(&rows, '\n')).text);
    return true;
}

const Format *paste_open(const Paste *paste, Source *source) {
    const Place *where = &paste->place;
    const char *const name = where->file ? where->file : "paste";
    // Its lines are numbered as those of the list, if that has numbers.
    const uint32_t lines_before = where->file ? where->line - 1 : 0;
    if (!check_paste(paste) ||
        !source_from_part(source, name, buffer_text(&paste->text), lines_before, where))
        return NULL;
    return paste->rle ? &RLE_FORMAT : &PLAINTEXT_FORMAT;
}
