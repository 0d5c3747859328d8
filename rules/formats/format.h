// The kinds of file. Each has its reader beside its writer, and is one row of FORMATS. A file is
// told by what is in it, never by its name.
#ifndef LIFE_FORMAT_H
#define LIFE_FORMAT_H

#include "rules/formats/pattern.h"

// ---- Writing

// What a writer is given.
typedef struct {
    const World *world;
    Text notes;
    const char *rule;    // the laws' name, for a format that names them
    Text inline_rule;    // the text of that rule, if it is to follow the pattern
    const Law *rule_law; // for HOLDS_NAMED_LAWS, what that name gives: its symbols may differ
    bool without_board;  // whether to leave out the size, position and edge, where that can be done
    Epoch epoch;
} Saving;

// These tell the board as Golly's formats do: by the suffix for the rule, and by comments for what
// no suffix can say. Where there is no wall, those say which square is the file's `origin`.
Phrase saving_suffix(const Saving *saving);
void saving_write_edge(Output *out, const Saving *saving, Point origin);

// Whether it has two states and B0 on a bounded board, so that a save needs B0_COMMENT.
bool plays_b0_as_written(const World *world);

// ---- The formats

// How surely a line shows a file's format. The highest claim wins, and of equal ones the last.
typedef enum {
    CLAIM_NONE,
    CLAIM_LOOKS,    // the first line of substance looks like one of this format
    CLAIM_HINTED,   // by a comment that other formats may have too
    CLAIM_DECLARED, // by a comment that names the format
    CLAIM_HEADER,   // by a header that no other format has
} Claim;

// What a format can hold.
typedef enum {
    HOLDS_COUNTERS,    // two states, and no board. Laws other than Life are named.
    HOLDS_PUBLIC_LAWS, // laws with a name that other programs know
    HOLDS_NAMED_LAWS,  // those, and the laws of any shipped script
    HOLDS_ANY_LAWS,
} Holds;

// How a format holds the endless plane.
typedef enum {
    PLANE_AS_SQUARES, // counter by counter, wherever they are
    PLANE_ON_BOARD,   // the same, but they must all be on the board
    PLANE_AS_TREE,
} PlaneHeld;

typedef struct {
    const char *name; // for --format; NULL for a format that is only read
    const char *extensions[2];
    // It is asked of each trimmed line that is not blank, up to the first that is no comment.
    Claim (*detect)(Text line);
    // Whether or not it succeeds, the pattern must be freed.
    bool (*read)(Source *source, Pattern *pattern);
    // Its failures are for the caller to find in the output.
    void (*write)(Output *out, const Saving *saving);
    Holds holds;
    // For files that no one line gives away. It may read as far ahead as it must. It is asked
    // unless there is a claim above CLAIM_LOOKS, and overrules the others.
    bool (*recognise)(Source *source);
    PlaneHeld plane;
    bool holds_rule;  // whether the text of a rule file may follow the pattern
    bool holds_epoch; // whether it says which generation it is at, as laws that alternate need
    bool crops;       // whether only the counters' own box is written, wherever the board lies
    bool lawless;     // whether it cannot name its laws, so that PUT reads it under the game's
    bool picture;     // whether it only shows a game, which cannot be opened from it again
} Format;

extern const Format RLE_FORMAT, PLAINTEXT_FORMAT, LIFE_105_FORMAT, LIFE_106_FORMAT, GRID_FORMAT,
    PBM_FORMAT, MACROCELL_FORMAT, MCELL_FORMAT, CODE_FORMAT, WORLD_FORMAT, COORDS_FORMAT,
    GIF_FORMAT;

// Whether a format is the list, which has no reader: its lines are carried out, by game/list.h.
static inline bool format_is_list(const Format *format) {
    return !format->read;
}

// NULL ends it.
extern const Format *const FORMATS[];

// These three return NULL after reporting why there is none.

// Tells a source's format, reading no further than it must, and rewinds. It refuses by name the
// formats that we do not read.
const Format *format_detect(Source *source);
const Format *format_named(Text name, const Place *where);

// Chooses by the extension; RLE for "-", "/dev/stdout" and "/dev/stderr".
const Format *format_for_path(const char *path, const Place *where);

#endif
