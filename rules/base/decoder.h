// Turns a file as it was saved into text as the parsers want it: no byte-order mark, UTF-8 in
// place of UTF-16, and LF at the end of each line. It works a chunk at a time.
#ifndef LIFE_DECODER_H
#define LIFE_DECODER_H

#include "rules/base/buffer.h"

typedef enum { ENCODING_BYTES, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

// Besides the encoding, what is carried from one chunk to the next.
typedef struct {
    Encoding encoding;
    bool after_cr;
    bool half_unit; // `unit` holds only its first byte
    uint32_t unit;
    uint32_t high_surrogate;
} Decoder;

// Looks at the first bytes of a file, and takes any byte-order mark from them.
Decoder decoder_for(Text *start);

// Returns false when memory runs out.
bool decoder_add(Decoder *decoder, Text chunk, Buffer *text);

// If the first bytes of a file show that it is not text, what to tell the user; else NULL.
const char *decoder_refusal(Text start);

#endif
