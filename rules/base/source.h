// Input, a line at a time: from a file, a pipe, a terminal or memory. All input comes this way.
// Parsers get no gzip data, no byte-order mark, UTF-8 in place of UTF-16, and one kind of line end.
// Nor do they get the code fence that a forum has put round a file. A source never waits for more
// than the line it needs, and forgets the lines that it has given.
#ifndef LIFE_SOURCE_H
#define LIFE_SOURCE_H

#include <iconv.h>

#include "rules/base/memory.h"
#include "rules/base/report.h"

enum { PATH_SIZE = 4096 };

// Of one input, once it is unpacked.
enum { SOURCE_LIMIT_MIB = 256, SOURCE_LIMIT = SOURCE_LIMIT_MIB << 20 };

// What is carried from one chunk to the next.
typedef struct {
    bool utf16;
    iconv_t converter; // if it is
    char partial[4];   // the start of a character that the last chunk ended in
    size_t partial_length;
    bool after_cr;
    bool raw; // whether it is a Netpbm picture, whose bytes must stay as they are
} Decoder;

// A source must stay where it was opened.
typedef struct {
    Place place; // the line last given
    Place file;  // the input as a whole
    bool failed; // the input ended in an error, which has been reported
    bool ended;

    int descriptor;        // or -1
    bool owned;            // whether closing the source closes the descriptor
    bool typed;            // whether someone is typing it, and may type anything
    bool piped;            // whether it is no file on a disk, and so may never end
    bool holding;          // whether given lines are kept, for source_rewind
    bool fenced;           // whether a code fence has opened
    uint32_t lines_before; // its first, if it is a part of another input
    uint64_t bytes_read;
    Decoder decoder;
    char name[PATH_SIZE];
    Buffer text;
    size_t next; // where in `text` the next line starts
} Source;

// These open a source. A failure is reported at `where`, and leaves nothing to close.
bool source_open(Source *source, const char *path, const Place *where);
bool source_from_text(Source *source, const char *name, Text text, const Place *where);
void source_from_stdin(Source *source, Listener *listener, bool typed);
void source_close(Source *source);

// Opens some lines that have been gathered from another input, with the numbers that they had
// there.
bool source_from_part(Source *source, const char *name, Text text, uint32_t lines_before,
                      const Place *where);

// Whether a file's first bytes show that it is not text. It takes nothing from a pipe or a device.
bool source_is_binary(const char *path);

// Gives the next line, without its end, good until the next call. False at the end, or on failure.
bool source_line(Source *source, Text *line);

// Gives the next line that is not blank, trimmed.
bool source_filled_line(Source *source, Text *line);

// Adds a line that has been typed elsewhere, as the next to be given. False when memory runs out.
bool source_add_line(Source *source, Text line);

// Whether there is more to read, or will be within a time. A signal cuts that short.
bool source_is_ready(const Source *source, int milliseconds);

// Counts the limit on its length afresh from here, for an input that is one pattern after another.
void source_renew_limit(Source *source);

// Gives everything that is left, good until the source is closed.
bool source_rest(Source *source, Text *rest);

// To look ahead, hold before the first line, read some, then rewind. Looking again rewinds, and
// holds again.
void source_hold(Source *source);
void source_rewind(Source *source);
void source_look_again(Source *source);

// ---- The files that are built into the program. The Makefile has embed.sh write each collection.

typedef struct {
    const char *name; // without folder or extension; NULL ends a collection
    Text text;
} Builtin;

extern const Builtin BUILTIN_SCRIPTS[], BUILTIN_PATTERNS[], BUILTIN_TOPICS[], BUILTIN_COMMANDS[];

// Returns the file whose name matches, or NULL.
const Builtin *shipped_find(const Builtin *collection, Text name);
void shipped_offer(const Builtin *collection, Nearest *nearest);

#endif
