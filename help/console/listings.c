#include "help/console/listings.h"

#include "help/console/manual.h"
#include "help/console/signals.h"
#include "rules/views/counters.h"
#include "rules/views/table.h"
#include "rules/views/why.h"

static bool reserve(Listings *listings, uint64_t bytes, const Place *where) {
    if (listings->bytes + bytes > PRINTOUT_LIMIT)
        return fail(where, NULL, "the listings would pass their limit of %d MiB",
                    PRINTOUT_LIMIT_MIB);
    listings->bytes += bytes;
    return true;
}

static bool show(Listings *listings, const World *world, const Place *where) {
    const Options *options = listings->options;
    Window window;
    const bool shown = window_open(&window, world, options->viewport, TELETYPE_PAGE, where) &&
                       reserve(listings, picture_numbered_bytes(&window, options->wide), where) &&
                       picture_write_numbered(&window, options->wide, listings->out, where);
    window_close(&window);
    return shown;
}

// No cell is longer than the range that holds them all, with a symbol.
static bool list_counters(Listings *listings, const World *world, const Place *where) {
    const Population population = MIN(board_population(world->board), PRINTOUT_LIMIT);
    const size_t longest = strlen(range_text(board_range(world->board)).text);
    if (!reserve(listings, (uint64_t)population * (longest + sizeof ",'*'"), where))
        return false;
    counters_write(world, &(Output){listings->out, .place = *where});
    return !is_cancelled(where);
}

// Ctrl-C cuts it short, and the game is kept.
static uint64_t take_census(const World *world, FILE *out, const Place *where) {
    signals_catch();
    const uint64_t bytes = table_print(world, NULL, (Findings){0}, signals_interrupted, out, where);
    signals_release();
    return bytes;
}

static bool print_page(const Listings *listings, Verb verb, Text arguments, const Place *where) {
    if (verb == VERB_CATALOG)
        return manual_print_catalog(arguments, listings->out, where);
    if (verb == VERB_HELP)
        return manual_print_help(arguments, listings->out, where);
    options_print_set(listings->options, listings->out);
    return true;
}

bool listings_print(void *state, Verb verb, Text arguments, const Game *game, const Place *where) {
    Listings *listings = state;
    uint64_t bytes;
    switch (verb) {
    case VERB_SHOW:
        return show(listings, &game->world, where);
    case VERB_LIST:
        return list_counters(listings, &game->world, where);
    case VERB_WHY:
        bytes = why_print((Generation){&game->world, game->generation, NULL}, arguments,
                          listings->out, where);
        return bytes > 0 && reserve(listings, bytes, where);
    case VERB_CENSUS:
        bytes = take_census(&game->world, listings->out, where);
        return bytes > 0 && reserve(listings, bytes, where);
    default:
        return reserve(listings, MANUAL_PAGE_LIMIT, where) &&
               print_page(listings, verb, arguments, where);
    }
}
