// The games that the command line names: each FILE in turn, or under --each every RLE in each.
#ifndef LIFE_BATCH_H
#define LIFE_BATCH_H

#include "rules/formats/rle_header.h"
#include "rules/game/list.h"

// Start it with the first three. It must stay where it is.
typedef struct {
    char *const *files; // still to be opened; NULL ends them. "-" is the standard input.
    bool each;
    Source *standard_input;

    Source file;                                 // that is open, unless that is the standard input
    RleSeries series;                            // its source is NULL between files
    char name[PATH_SIZE + sizeof ":4294967295"]; // of the last game
} Batch;

// Loads the next game, or reports why that one cannot be. Returns false if there are no more.
bool batch_next(Batch *batch, const Context *context, const Place *where, Loaded *loaded);
void batch_close(Batch *batch);

#endif
