// Errors, warnings and long work. Code that can fail is given the Place it is reading, reports
// there, and returns false; whoever owns the Listener decides how the message looks.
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

// Returns the same place, moved up to `at` and without the text, so that it outlasts the line.
Place place_kept(const Place *place, const char *at);

// A place that reports nothing, for trying something out.
extern const Place *const SILENTLY;

// Whoever is waiting for the work. Any of its functions may be NULL.
struct Listener {
    // Takes a message. `at` points into the place's text, or is NULL for the line as a whole.
    void (*hear)(Listener *self, Severity severity, const Place *place, const char *at,
                 const char *message);
    bool pedantic; // whether it wants the warnings that take a search to find
    // Tells whether the work in hand has been cancelled. Any thread may ask.
    bool (*cancellation)(void);
    // Is told of a temporary file, to remove it if a signal ends the program; and then of NULL.
    void (*guard)(const char *path);
};

// Whether the work should be given up. That needs no report: whoever cancelled it knows why.
static inline bool is_cancelled(const Place *place) {
    return place->listener && place->listener->cancellation && place->listener->cancellation();
}

// Returns a listener that hears nothing, but cancels when the place's own does.
static inline Listener listener_muted(const Place *place) {
    return (Listener){.cancellation = place->listener ? place->listener->cancellation : NULL};
}

PRINTF_LIKE(4, 5)
void report(Severity severity, const Place *place, const char *at, const char *format, ...);

#define warn(place, at, ...) report(SEVERITY_WARNING, place, at, __VA_ARGS__)
#define complain(place, at, ...) report(SEVERITY_ERROR, place, at, __VA_ARGS__)

// For `return fail(...)`.
#define fail(place, at, ...) (complain(place, at, __VA_ARGS__), false)

// Reports that an allocation has failed, and names --memory if that was the reason.
void complain_of_memory(const Place *place);

// Passes on whether an allocation succeeded, and reports it if not.
static inline bool check_memory(bool allocated, const Place *place) {
    if (!allocated)
        complain_of_memory(place);
    return allocated;
}

// Reports errno as the reason why `action` could not be done to the file.
bool fail_file(const Place *place, const char *action, const char *path);

// ---- Long work. Its effort is counted, never timed, so it goes the same way on every machine. The
// unit is about a nanosecond.

// How far a piece of work has come.
typedef enum {
    OUTCOME_DONE,
    OUTCOME_BUSY,   // its effort has run out, or it has been cancelled
    OUTCOME_FAILED, // and that has been reported
} Outcome;

// What a piece of work may spend, and whether it must stop. Once it must, that stays so. A function
// that is given one just returns false then, and its caller asks work_outcome what that means.
typedef struct {
    const Place *where; // for its failure, and its cancelling
    uint64_t limit;
    uint64_t spent;
    bool failed;
} Work;

#define NO_LIMIT UINT64_MAX

static inline Outcome work_outcome(const Work *work) {
    if (work->failed)
        return OUTCOME_FAILED;
    return work->spent > work->limit ? OUTCOME_BUSY : OUTCOME_DONE;
}

static inline bool work_goes_on(const Work *work) {
    return work_outcome(work) == OUTCOME_DONE;
}

// Counts effort, and tells whether the work may go on. It looks for cancelling every few
// milliseconds.
static inline bool work_spend(Work *work, uint64_t effort) {
    enum { POLLING_BITS = 22 };
    const bool due = (work->spent ^ (work->spent + effort)) >> POLLING_BITS;
    work->spent += effort;
    if (due && is_cancelled(work->where))
        work->limit = 0;
    return work_goes_on(work);
}

// Passes on whether an allocation succeeded, and fails the work if not.
static inline bool work_check(Work *work, bool allocated) {
    if (!allocated && !work->failed)
        complain_of_memory(work->where);
    work->failed |= !allocated;
    return allocated;
}

// ---- Quoting: a user's text escaped, cut short, and between double quotes

enum { QUOTE_LIMIT = 80, ESCAPE_SIZE = sizeof "\\xff" };

Phrase quote(Text text);

// Quotes a path. Of a long one it keeps the end, where the file's name is.
Phrase quote_path(const char *path);

// Quotes what a parser met, or says "nothing".
Phrase quote_found(Text text);

// Gives a number as it was typed, cut short but without quotation marks.
Phrase quote_number(Text digits);

// Puts a symbol between single quotes, as scripts and lists read it.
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

// Gives the end of a message: a colon and "did you mean", or nothing if no name is near. The name
// is in quotes; or, for one of the program's own words, bare after a prefix.
Phrase nearest_hint(Nearest nearest);
Phrase nearest_word_hint(Nearest nearest, const char *prefix);

#endif
