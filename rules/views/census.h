// A census as text: the table of a board, the table of a search, and the summary in one line.
#ifndef LIFE_CENSUS_VIEW_H
#define LIFE_CENSUS_VIEW_H

#include "rules/census/soup_search.h"
#include "rules/views/view.h"

// Returns a spaceship's speed and direction, as in "C/4 DIAGONAL".
Phrase speed_text(uint64_t period, Point moved);

// Prints the table of a sorted census, and returns its bytes.
uint64_t census_print_rows(const Census *census, bool seeds, FILE *out);

// Takes the census of a world, and prints the table under any heading. Returns the bytes of the
// table, or 0 if it fails.
uint64_t census_print(const World *world, const char *heading, uint64_t period, const Page *page);

// Prints what a search has found. Its census must have been sorted.
void census_print_totals(const Totals *totals, FILE *out);

// Returns "2 BLOCKS, 1 BLINKER" or the like; or nothing, if that would take a noticeable time.
Phrase census_summary(const World *world, uint64_t period);

#endif
