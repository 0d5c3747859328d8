// Writes GIF89a (CompuServe, 1990; its appendix F has the compression).
//
// Pixels are compressed by LZW. A code stands for a string of them: one colour, or an earlier
// code's string and one more. The writer follows the longest string that has a code, writes that
// code, and makes a new one for the string with the next pixel. After the colours come two codes,
// which clear the table and end the frame. The codes are packed from the lowest bit up, into blocks
// that start with their length.
#include "rules/formats/gif.h"

enum { CODE_LIMIT = 1 << 12, BLOCK_LIMIT = 255, LEAST_DEPTH = 2, NO_STRING = CODE_LIMIT };

struct Gif {
    Screen screen;
    unsigned depth; // the bits of a colour's number
    Output *out;
    unsigned string; // the code for the pixels that are in hand
    unsigned codes;  // so far
    uint32_t bits;   // that wait for a whole byte
    unsigned bit_count;
    uint8_t block[1 + BLOCK_LIMIT];
    uint16_t longer[]; // by code and colour: the code for one more pixel, or 0
};

Gif *gif_new(const Screen *screen) {
    Gif *gif = memory_alloc(1, sizeof *gif + sizeof(uint16_t[CODE_LIMIT]) * screen->colour_count);
    if (!gif)
        return NULL;
    gif->screen = *screen;
    gif->depth = bits_highest((screen->colour_count - 1) | 1U << (LEAST_DEPTH - 1)) + 1;
    return gif;
}

// ---- The header

static void write_byte(Output *out, unsigned byte) {
    output_text(out, (Text){&(char){(char)byte}, 1});
}

static void write_number(Output *out, uint64_t number) {
    write_byte(out, (uint8_t)number);
    write_byte(out, (uint8_t)(number >> 8));
}

static void write_size(Output *out, Size size) {
    write_number(out, (uint64_t)size.columns);
    write_number(out, (uint64_t)size.rows);
}

void gif_write_header(const Gif *gif, Output *out) {
    enum { HAS_TABLE = 0x80, EIGHT_BITS_A_PRIMARY = 0x70 };
    static const char FOR_EVER[] = "!\xff\x0bNETSCAPE2.0\x03\x01\0\0";
    output_string(out, "GIF89a");
    write_size(out, gif->screen.size);
    write_byte(out, HAS_TABLE | EIGHT_BITS_A_PRIMARY | (gif->depth - 1));
    write_number(out, 0); // the background's colour, and the shape of a pixel
    for (unsigned i = 0; i < 1U << gif->depth; i++) {
        const Colour colour = gif->screen.colours[i < gif->screen.colour_count ? i : 0];
        write_byte(out, colour.red);
        write_byte(out, colour.green);
        write_byte(out, colour.blue);
    }
    output_text(out, (Text){FOR_EVER, sizeof FOR_EVER});
}

// ---- Codes

static void write_block(Gif *gif) {
    output_text(gif->out, (Text){(const char *)gif->block, 1U + gif->block[0]});
    gif->block[0] = 0;
}

static void write_bits(Gif *gif, unsigned bits, unsigned count) {
    gif->bits |= bits << gif->bit_count;
    for (gif->bit_count += count; gif->bit_count >= 8; gif->bit_count -= 8, gif->bits >>= 8) {
        gif->block[++gif->block[0]] = (uint8_t)gif->bits;
        if (gif->block[0] == BLOCK_LIMIT)
            write_block(gif);
    }
}

// Writes a code, as wide as the last one that has been made.
static void write_code(Gif *gif, unsigned code) {
    write_bits(gif, code, bits_highest(gif->codes - 1) + 1);
}

static void clear_table(Gif *gif) {
    memset(gif->longer, 0, sizeof *gif->longer * gif->codes * gif->screen.colour_count);
    gif->codes = (1U << gif->depth) + 2;
}

// ---- Frames

void gif_begin_frame(Gif *gif, Output *out, uint64_t milliseconds) {
    static const char TIMING[] = "!\xf9\x04";  // then no flags
    static const char IMAGE[] = "\0\0,\0\0\0"; // no transparent colour; an image at 0,0
    output_text(out, (Text){TIMING, sizeof TIMING});
    write_number(out, MIN((milliseconds + 5) / 10, UINT16_MAX));
    output_text(out, (Text){IMAGE, sizeof IMAGE});
    write_size(out, gif->screen.size);
    write_byte(out, 0);
    write_byte(out, gif->depth);
    gif->out = out;
    gif->string = NO_STRING;
    clear_table(gif);
    write_code(gif, 1U << gif->depth);
}

// Writes a string that has no code with this colour after it, and makes that code. A full table
// starts again.
static void extend_table(Gif *gif, unsigned string, State colour) {
    write_code(gif, string);
    if (gif->codes < CODE_LIMIT) {
        gif->longer[string * gif->screen.colour_count + colour] = (uint16_t)gif->codes++;
    } else {
        write_code(gif, 1U << gif->depth);
        clear_table(gif);
    }
}

void gif_add_pixels(Gif *gif, const State *colours, size_t count, unsigned repeats) {
    const unsigned colour_count = gif->screen.colour_count;
    unsigned string = gif->string;
    for (const State *colour = colours; colour < colours + count; colour++) {
        for (unsigned i = 0; i < repeats; i++) {
            const unsigned longer =
                string == NO_STRING ? 0 : gif->longer[string * colour_count + *colour];
            if (!longer && string != NO_STRING)
                extend_table(gif, string, *colour);
            string = longer ? longer : *colour;
        }
    }
    gif->string = string;
}

void gif_end_frame(Gif *gif) {
    write_code(gif, gif->string);
    // A reader makes a code for the last string too, and so may expect a wider one after it.
    gif->codes = MIN(gif->codes + 1, CODE_LIMIT);
    write_code(gif, (1U << gif->depth) + 1);
    write_bits(gif, 0, (8 - gif->bit_count) % 8);
    if (gif->block[0] > 0)
        write_block(gif);
    write_block(gif);
}

// It is written as a game is played, by rules/game/recorder.c.
const Format GIF_FORMAT = {.name = "gif", .extensions = {".gif"}, .picture = true};
