// A census as text: the table of a board, the table of a search, and the summary in one line.
#ifndef LIFE_TABLE_H
#define LIFE_TABLE_H

#include "rules/census/soup_search.h"
#include "rules/views/view.h"

// Takes the census of a generation, and prints its heading if that is wanted, and the table. Gives
// the bytes printed, or 0 if it fails.
uint64_t table_print(const World *world, const char *heading, uint64_t period, FILE *out,
                     const Place *where);

// The census must have been sorted.
void table_print_totals(const Totals *totals, FILE *out);

// A row of CSV for a soup, after the header for the first.
void table_print_soup(const Soup *soup, bool first, FILE *out);

// Such as "2 BLOCKS, 1 BLINKER". It is empty if that would take a noticeable time to find.
Phrase table_summary(const World *world, uint64_t period);

#endif
