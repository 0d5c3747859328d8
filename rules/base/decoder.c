#include "rules/base/decoder.h"

#include "rules/base/compiler.h"

enum { HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, SURROGATES = 0x400, INSPECTED = 512 };

static bool starts_exactly(Text text, const char *bytes) {
    return text_equals((Text){text.at, MIN(text.length, strlen(bytes))}, text_of(bytes));
}

Decoder decoder_for(Text *start) {
    if (text_eat(start, "\xff\xfe"))
        return (Decoder){.encoding = ENCODING_UTF16_LE};
    if (text_eat(start, "\xfe\xff"))
        return (Decoder){.encoding = ENCODING_UTF16_BE};
    text_eat(start, "\xef\xbb\xbf");
    return (Decoder){.encoding = ENCODING_BYTES};
}

static bool add_utf8(Buffer *text, uint32_t code) {
    static const uint8_t LEAD[] = {0, 0x00, 0xc0, 0xe0, 0xf0};
    const size_t length = 1U + (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    char bytes[4];
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        bytes[i] = (char)(0x80 | (code & 0x3f));
    bytes[0] = (char)(LEAD[length] | code);
    return buffer_add(text, (Text){bytes, length});
}

static bool add_unit(Decoder *decoder, uint32_t unit, Buffer *text) {
    const uint32_t high = decoder->high_surrogate;
    decoder->high_surrogate = unit - HIGH_SURROGATE < SURROGATES ? unit : 0;
    if (decoder->high_surrogate)
        return true;
    if (high && unit - LOW_SURROGATE < SURROGATES)
        unit = 0x10000 + (high - HIGH_SURROGATE) * SURROGATES + (unit - LOW_SURROGATE);
    return add_utf8(text, unit);
}

static bool add_utf16(Decoder *decoder, Text chunk, Buffer *text) {
    for (size_t i = 0; i < chunk.length; i++) {
        const uint32_t byte = (unsigned char)chunk.at[i];
        decoder->half_unit = !decoder->half_unit;
        const bool low_byte = decoder->half_unit == (decoder->encoding == ENCODING_UTF16_LE);
        decoder->unit = (decoder->half_unit ? 0 : decoder->unit) | (low_byte ? byte : byte << 8);
        if (!decoder->half_unit && !add_unit(decoder, decoder->unit, text))
            return false;
    }
    return true;
}

static void mend_line_ends(Decoder *decoder, Buffer *text, size_t from) {
    if (from == text->length ||
        (!decoder->after_cr && !memchr(text->bytes + from, '\r', text->length - from)))
        return;
    size_t kept = from;
    for (size_t i = from; i < text->length; i++) {
        const char c = text->bytes[i];
        if (c != '\n' || !decoder->after_cr)
            text->bytes[kept++] = (char)(c == '\r' ? '\n' : c);
        decoder->after_cr = c == '\r';
    }
    text->length = kept;
    text->bytes[kept] = '\0';
}

bool decoder_add(Decoder *decoder, Text chunk, Buffer *text) {
    const size_t from = text->length;
    if (decoder->encoding == ENCODING_BYTES ? !buffer_add(text, chunk)
                                            : !add_utf16(decoder, chunk, text))
        return false;
    mend_line_ends(decoder, text, from);
    return true;
}

// A comment may hold any bytes, so the search ends at the first one.
static bool has_control_bytes(Text start) {
    for (size_t i = 0; i < MIN(start.length, INSPECTED) && !is_one_of(start.at[i], "#!;\\"); i++) {
        const char c = start.at[i];
        if (is_ascii(c) && !is_printable(c) && c != '\033' && !text_blank((Text){&c, 1}))
            return true;
    }
    return false;
}

static bool is_unmarked_utf16(Text start) {
    return start.length >= 4 && start.at[1] == '\0' && start.at[2] != '\0' && start.at[3] == '\0';
}

const char *decoder_refusal(Text start) {
    if (starts_exactly(start, "\x1f\x8b"))
        return "this is a gzip file: pipe it through \"zcat\"";
    if (starts_exactly(start, "PK\x03\x04") || starts_exactly(start, "PK\x05\x06"))
        return "this is a zip archive or a workbook: unpack it, or save it as text";
    if (has_control_bytes(start) || is_unmarked_utf16(start))
        return "this is not a text file (UTF-16 needs its byte-order mark)";
    return NULL;
}
