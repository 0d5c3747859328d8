// A rule table made from a seed, with a plain reading of its lines.
#ifndef LIFE_SAMPLE_TABLE_H
#define LIFE_SAMPLE_TABLE_H

#include "rules/base/random.h"
#include "rules/law/law.h"

// One for each neighbourhood with each of its symmetries.
enum { TABLE_KINDS = 21 };

enum { SAMPLE_NAMES = 5, SAMPLE_LINES = 80, SAMPLE_FIELDS = NEIGHBOURS + 2 };

// A field is a state, or from STATE_LIMIT on one of the variables, which are called a, b and so on.
typedef struct {
    unsigned kind;
    unsigned states;
    unsigned lengths[SAMPLE_NAMES];
    State lists[SAMPLE_NAMES][STATE_LIMIT];
    unsigned line_count;
    unsigned lines[SAMPLE_LINES][SAMPLE_FIELDS];
} SampleTable;

// Makes a table. Most fields are empty squares, so that the lines come into play on a board.
SampleTable sample_table(Random *random, unsigned kind, unsigned states, unsigned lines);

// Writes it as a file would have it, and reads that.
Law *sample_table_law(const SampleTable *table);

// Reads a table that never comes to rest: a square takes the state of one of its four neighbours,
// if that is one of the `eaters` states after its own.
Law *cyclic_law(unsigned states, unsigned eaters);

// Tries each line with each choice of values, in each of its images.
State sample_table_next(const SampleTable *table, Neighbourhood nine);

// Draws nine squares that one of the lines is likely to match.
Neighbourhood sample_table_nine(const SampleTable *table, Random *random);

#endif
