// Netpbm's bitmaps, plain ("P1") and raw ("P4"), which are only read. Black is a counter.
#include <inttypes.h>

#include "rules/formats/format.h"

typedef struct {
    char kind; // the digit after "P"
    uint64_t columns;
    uint64_t rows;
    Text pixels;
} Bitmap;

// Skips blanks and comments.
static void skip_gaps(Text *text) {
    for (text_skip_blanks(text); text_peek(*text) == '#'; text_skip_blanks(text))
        text_until(text, '\n');
}

static bool take_bitmap_number(Text *text, uint64_t *number) {
    skip_gaps(text);
    return text_number(text, number) && (text->length == 0 || is_one_of(*text->at, " \t\r\n#"));
}

// Returns how many bytes the pixels of a raw bitmap take.
static uint64_t raw_length(const Bitmap *bitmap) {
    return bitmap->rows * (bitmap->columns / 8 + (bitmap->columns % 8 != 0));
}

// Reads the whole source, as a header and the pixels after it.
// header = "P" digit columns rows, and then one blank or line end
static bool read_bitmap_header(Source *source, Bitmap *bitmap) {
    Text text;
    if (!source_rest(source, &text))
        return false;
    text_skip_blanks(&text);
    if (!text_eat(&text, "P") || text.length == 0)
        return false;
    bitmap->kind = *text_character(&text).at;
    if (!take_bitmap_number(&text, &bitmap->columns) || !take_bitmap_number(&text, &bitmap->rows))
        return false;
    text_skip(&text, text_starts(text, "\r\n") && text.length - 2 >= raw_length(bitmap));
    text_skip(&text, text.length > 0 && *text.at != '#');
    bitmap->pixels = text;
    return true;
}

static bool has_only_bits(Text pixels) {
    for (skip_gaps(&pixels); is_one_of(text_peek(pixels), "01"); skip_gaps(&pixels))
        text_skip(&pixels, 1);
    return pixels.length == 0;
}

// Whether a number comes next and ends its line: the brightest value, of greys or colours.
static bool has_brightness(Text pixels) {
    return take_bitmap_number(&pixels, &(uint64_t){0}) &&
           text_trim(text_until(&pixels, '\n')).length == 0;
}

static bool is_text(Text text) {
    while (text_blank(text) || is_printable(text_peek(text)))
        text_character(&text);
    return text.length == 0;
}

// Whether the input is a Netpbm picture. "P2" may also be the title of a list, so what follows must
// fit too.
static bool recognise_pbm(Source *source) {
    Text line;
    Bitmap bitmap;
    if (!source_line(source, &line))
        return false;
    const Text word = text_word(&line);
    if (word.length != 2 || word.at[0] != 'P' || !is_one_of(word.at[1], "123456"))
        return false;
    source_look_again(source);
    if (!read_bitmap_header(source, &bitmap))
        return false;
    if (bitmap.kind == '4')
        return bitmap.pixels.length == raw_length(&bitmap) || !is_text(bitmap.pixels);
    return bitmap.kind == '1' ? has_only_bits(bitmap.pixels) : has_brightness(bitmap.pixels);
}

// Takes the pixel of this column. Returns false if there are no more.
static bool take_pixel(Bitmap *bitmap, int64_t column, bool *black) {
    Text *const pixels = &bitmap->pixels;
    const bool raw = bitmap->kind == '4';
    if (!raw)
        skip_gaps(pixels);
    if (pixels->length == 0)
        return false;
    *black = raw ? (uint8_t)*pixels->at >> (7 - column % 8) & 1 : *pixels->at == '1';
    text_skip(pixels, !raw || column % 8 == 7 || (uint64_t)column + 1 == bitmap->columns);
    return true;
}

static bool read_pbm(Source *source, Pattern *pattern) {
    const Place *where = &source->file;
    Bitmap bitmap = {0};
    Size size;
    const bool has_header = read_bitmap_header(source, &bitmap);
    if (source->failed)
        return false;
    if (!has_header || !is_one_of(bitmap.kind, "14"))
        return fail(where, NULL,
                    "this Netpbm picture has greys or colours: \"ppmtopgm | pgmtopbm -threshold\" "
                    "makes it black and white");
    if (!size_make(bitmap.rows, bitmap.columns, where, NULL, &size))
        return false;
    for (Point at = {0, 0}; at.row < size.rows; at.row++) {
        for (at.column = 0; at.column < size.columns; at.column++) {
            bool black;
            if (!take_pixel(&bitmap, at.column, &black))
                return fail(where, NULL, "this bitmap is cut short, in row %" PRId64 " of %" PRId64,
                            at.row + 1, size.rows);
            if (black && !pattern_add(pattern, at, 1, 1, 1, where))
                return false;
        }
    }
    skip_gaps(&bitmap.pixels);
    if (bitmap.pixels.length > 0)
        return fail(where, NULL, "this bitmap has more pixels than its %s rows,columns",
                    size_text(size).text);
    pattern_own_board(pattern, size);
    return true;
}

const Format PBM_FORMAT = {.recognise = recognise_pbm, .read = read_pbm};
