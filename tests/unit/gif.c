// A frame of a GIF, read back a bit at a time. tests/peers.sh asks a decoder that is not ours.
#include "rules/formats/gif.h"

#include <stdlib.h>

#include "rules/base/random.h"
#include "tests/unit/unit.h"

enum { MOST_PIXELS = 30000, CODES = 4096, WIDEST = 12, DEPTH_AT = 18 };

typedef struct {
    const uint8_t *at;
    unsigned left; // the bytes of this block, with the one at hand
    unsigned bit;
} Bits;

// A code's string, as a place among the pixels so far.
typedef struct {
    size_t start;
    size_t length;
} String;

static unsigned read_code(Bits *bits, unsigned width) {
    unsigned code = 0;
    for (unsigned i = 0; i < width; i++) {
        if (bits->left == 0)
            bits->left = *bits->at++;
        code |= ((*bits->at >> bits->bit) & 1U) << i;
        bits->bit = (bits->bit + 1) % 8;
        if (bits->bit == 0)
            bits->at++, bits->left--;
    }
    return code;
}

// Whether the frame has just these pixels, and ends at `end`.
static bool decodes_to(const uint8_t *frame, const uint8_t *end, const State *pixels,
                       size_t count) {
    const unsigned clear = 1U << frame[DEPTH_AT];
    Bits bits = {.at = frame + DEPTH_AT + 1};
    String strings[CODES];
    String last = {0};
    for (unsigned codes = clear + 2;;) {
        const unsigned code = read_code(&bits, MIN(bits_highest(codes) + 1, WIDEST));
        const size_t done = last.start + last.length;
        if (code == clear + 1)
            return done == count && bits.at + (bits.bit > 0) + 1 == end && end[-1] == 0;
        if (code == clear) {
            codes = clear + 2;
            last = (String){done, 0};
            continue;
        }
        if (last.length > 0 && codes < CODES)
            strings[codes++] = (String){last.start, last.length + 1};
        if (code >= codes)
            return false;
        last = (String){done, code < clear ? 1 : strings[code].length};
        if (done + last.length > count ||
            (code < clear ? pixels[done] != code
                          : memcmp(pixels + done, pixels + strings[code].start, last.length) != 0))
            return false;
    }
}

static bool reads_back(Gif *gif, const State *pixels, size_t count) {
    char *bytes = NULL;
    size_t length = 0;
    Output out = {.file = open_memstream(&bytes, &length)};
    gif_begin_frame(gif, &out, 0);
    gif_add_pixels(gif, pixels, count / 2, 1);
    gif_add_pixels(gif, pixels + count / 2, count - count / 2, 1);
    gif_end_frame(gif);
    fclose(out.file);
    const bool passed = decodes_to((uint8_t *)bytes, (uint8_t *)bytes + length, pixels, count);
    free(bytes);
    return passed;
}

// The short frames end at each size of the table, and the long ones fill it.
static bool frames_read_back(void) {
    static const unsigned COLOURS[] = {1, 2, 4, 5, 64, STATE_LIMIT};
    static State pixels[MOST_PIXELS];
    Random random = {.seed = 1};
    bool passed = true;
    for (size_t i = 0; passed && i < COUNT_OF(COLOURS); i++) {
        Gif *gif = gif_new(&(Screen){.colour_count = COLOURS[i]});
        for (size_t k = 0; k < MOST_PIXELS; k++)
            pixels[k] = (State)random_below(&random, COLOURS[i]);
        for (size_t count = 1; passed && count <= MOST_PIXELS; count += count < 450 ? 1 : count / 5)
            passed = reads_back(gif, pixels, count) ||
                     failure("%u colours, %zu pixels", COLOURS[i], count);
        memory_free(gif);
    }
    return passed;
}

const Test GIF_TESTS[] = {
    {"gif: a frame of any length and any number of colours reads back", frames_read_back},
    {0},
};
