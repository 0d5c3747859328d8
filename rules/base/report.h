// Errors and warnings. Code that can fail is given the Place it is reading, reports there, and
// returns false; whoever owns the Listener decides how the message looks.
//
// A message is in lower case, with no full stop. The console may print it in capitals, all but
// what stands between double quotes, so quote whatever must keep its case. Any byte that is not
// printable ASCII is escaped.
#ifndef LIFE_REPORT_H
#define LIFE_REPORT_H

#include "rules/base/text.h"

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct Listener Listener;

typedef struct {
    Listener *listener; // NULL to report nothing
    const char *file;   // NULL for what was just typed, and for the command line
    uint32_t line;      // from 1, or 0 for the file as a whole
    Text text;          // that line
    bool show_line;     // whether the message should show it, with a caret
    uint32_t skipped;   // characters of the line that come before `text`
} Place;

// The same place, moved up to `at`, and without the text: it is still good after that has gone.
Place place_kept(const Place *place, const char *at);

// A place that reports nothing, for trying something out.
extern const Place *const SILENTLY;

// Whether the player has asked to break off. Any thread may call it.
typedef bool Interruption(void);

static inline bool is_interrupted(Interruption *interruption) {
    return interruption && interruption();
}

struct Listener {
    // `at` points into the place's text, or is NULL for the line as a whole.
    void (*hear)(Listener *self, Severity severity, const Place *place, const char *at,
                 const char *message);
    bool pedantic;              // whether it wants the warnings that take a search to find
    Interruption *cancellation; // of the command in hand, or NULL if that must run to its end
    // Is told of a temporary file, to remove it if a signal ends the program; and then of NULL.
    void (*guard)(const char *path);
};

// Long work asks this now and then, and fails without a report: whoever cancelled it knows why.
static inline bool is_cancelled(const Place *place) {
    return place->listener && is_interrupted(place->listener->cancellation);
}

PRINTF_LIKE(4, 5)
void report(Severity severity, const Place *place, const char *at, const char *format, ...);

#define warn(place, at, ...) report(SEVERITY_WARNING, place, at, __VA_ARGS__)
#define complain(place, at, ...) report(SEVERITY_ERROR, place, at, __VA_ARGS__)

// For `return fail(...)`.
#define fail(place, at, ...) (complain(place, at, __VA_ARGS__), false)

// Passes on whether an allocation succeeded, and reports it if not.
static inline bool check_memory(bool allocated, const Place *place) {
    if (!allocated)
        complain(place, NULL, "out of memory");
    return allocated;
}

// Reports errno as the reason why `action` could not be done to the file.
bool fail_file(const Place *place, const char *action, const char *path);

// ---- Quoting: a user's text escaped, cut short, and between double quotes

enum { QUOTE_LIMIT = 80, ESCAPE_SIZE = sizeof "\\xff" };

Phrase quote(Text text);

// Keeps the end of a long path, where the file's name is.
Phrase quote_path(const char *path);

// What a parser met: a quotation, or "nothing".
Phrase quote_found(Text text);

// A number as it was typed, without quotation marks.
Phrase quote_number(Text digits);

// A symbol between single quotes, as scripts and lists read it.
Phrase quote_symbol(char symbol);

// Writes a byte as itself if it is printable ASCII, else as \xNN. Returns the length.
size_t quote_byte(char byte, char escaped[ESCAPE_SIZE]);

// ---- Finding which of the known names a mistyped one was meant to be

typedef struct {
    Text word;
    Text best; // empty until a name is offered that is only a slip of the finger away
    size_t distance;
} Nearest;

Nearest nearest_to(Text word);
void nearest_offer(Nearest *nearest, Text name);

// The end of a message: a colon and "did you mean", or nothing if no name is near. The name is in
// quotes; or, for one of the program's own words, bare after a prefix.
Phrase nearest_hint(Nearest nearest);
Phrase nearest_word_hint(Nearest nearest, const char *prefix);

#endif
