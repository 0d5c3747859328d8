// A row of numbers for each generation. Births and deaths are the squares that left and took the
// empty state in the last step.
#include <inttypes.h>

#include "rules/views/view.h"

static void begin_csv(void *state, Page *page, const World *world) {
    (void)state, (void)world;
    if (!page->continued)
        fputs("generation,population,births,deaths\n", page->out);
}

static bool print_row(void *state, Page *page, Generation generation) {
    (void)state;
    Board *board = generation.world->board;
    const Turnover turnover = run_turnover(generation.run);
    const Phrase row = phrase(
        "%" PRIu64 ",%s,%s,%s\n", generation.number, population_text(board_population(board)).text,
        population_text(turnover.births).text, population_text(turnover.deaths).text);
    if (!page_reserve(page, strlen(row.text)))
        return false;
    fputs(row.text, page->out);
    return true;
}

const View CSV_VIEW = {
    .begin = begin_csv, .generation = print_row, .turnover = true, .for_programs = true};
