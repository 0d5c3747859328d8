#include "rules/views/json.h"

#include <inttypes.h>

#include "rules/census/census.h"
#include "rules/views/view.h"

// ---- The members. These return false when memory runs out.

static bool add(Buffer *line, const char *text) {
    return buffer_add(line, text_of(text));
}

// The text is printable ASCII.
static bool add_string(Buffer *line, Text text) {
    bool added = add(line, "\"");
    for (; added && text.length; text_skip(&text, 1))
        added = (!is_one_of(*text.at, "\"\\") || add(line, "\\")) &&
                buffer_add(line, (Text){text.at, 1});
    return added && add(line, "\"");
}

static Phrase bounds_of(const Board *board) {
    const Range range = range_moved(board_range(board), (Point){1, 1});
    if (range_is_empty(range))
        return (Phrase){"null"};
    return phrase("[%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 "]", range.first.row,
                  range.first.column, range.last.row, range.last.column);
}

// Opens the object, and leaves it open.
static bool add_generation(Buffer *line, const World *world, uint64_t generation) {
    const unsigned states = law_states(world->law);
    Population counts[STATE_LIMIT];
    Population population = 0;
    board_count_states(world->board, states, counts);
    for (unsigned state = 1; state < states; state++)
        population += counts[state];
    bool added = add(line, phrase("{\"generation\":%" PRIu64 ",\"population\":%s,\"counts\":{",
                                  generation, population_text(population).text)
                               .text);
    for (unsigned state = 1; added && state < states; state++)
        added = add(line, state > 1 ? "," : "") &&
                add_string(line, (Text){&law_symbols(world->law)[state], 1}) && add(line, ":") &&
                add(line, population_text(counts[state]).text);
    return added && add(line, "},\"bounds\":") && add(line, bounds_of(world->board).text);
}

static bool add_ending(Buffer *line, const Ending *ending, const uint64_t *seed) {
    const EndingKind kind = ending->kind;
    const bool repeats = kind == ENDING_STABLE || kind == ENDING_SPACESHIP;
    Phrase members = phrase(",\"ending\":\"%s\"", ending_word(kind));
    if (repeats)
        members =
            phrase("%s,\"same_as\":%" PRIu64, members.text, ending->generation - ending->period);
    if (repeats || (kind == ENDING_GROWING && ending->period))
        members = phrase("%s,\"period\":%" PRIu64, members.text, ending->period);
    if (kind == ENDING_SPACESHIP)
        members = phrase("%s,\"moved\":[%" PRId64 ",%" PRId64 "]", members.text, ending->moved.row,
                         ending->moved.column);
    return add(line, members.text) &&
           (!seed || add(line, phrase(",\"seed\":%" PRIu64, *seed).text));
}

static bool add_objects(Buffer *line, const Census *census) {
    bool added = add(line, ",\"objects\":[");
    for (size_t i = 0; added && i < census->rows.count; i++) {
        const CensusRow *row = &census->rows.items[i];
        added = add(line,
                    phrase("%s{\"count\":%" PRIu64 ",\"code\":", i ? "," : "", row->count).text) &&
                add_string(line, buffer_text(&row->code)) && add(line, ",\"name\":") &&
                (row->name ? add_string(line, text_of(row->name)) : add(line, "null")) &&
                add(line, "}");
    }
    return added && add(line, "]");
}

// ---- Whole lines. These report their failures.

static bool add_census(Buffer *line, const World *world, const Ending *ending, const Place *where) {
    Census census;
    const bool added =
        census_of(&census, world, ending->kind == ENDING_GROWING ? 0 : ending->period, where) &&
        check_memory(add_objects(line, &census), where);
    census_free(&census);
    return added;
}

bool json_describe_soup(Buffer *line, const World *world, const Ending *ending, uint64_t seed,
                        const Place *where) {
    return check_memory(add_generation(line, world, ending->generation) &&
                            add_ending(line, ending, &seed),
                        where) &&
           add_census(line, world, ending, where) && check_memory(add(line, "}\n"), where);
}

// The state is the last line. It is held back, since it may yet turn out to have the ending.
static void write_line(void *state, Page *page) {
    Buffer *line = state;
    if (line->length > 0)
        fprintf(page->out, "%s}\n", line->bytes);
    line->length = 0;
}

static bool hold_line(void *state, Page *page, Generation generation) {
    Buffer *line = state;
    write_line(line, page);
    if (check_memory(add_generation(line, generation.world, generation.number), page->where) &&
        page_reserve(page, line->length + strlen("}\n")))
        return true;
    line->length = 0;
    return false;
}

// If the last generation has gone out already, it comes again with its ending.
static bool finish_line(Buffer *line, Page *page, const World *world, const Ending *ending) {
    const Generation last = {world, ending->generation, NULL};
    const uint64_t *seed = page->random->draws > 0 ? &page->random->seed : NULL;
    if (ending_word(ending->kind) && !((line->length > 0 || hold_line(line, page, last)) &&
                                       check_memory(add_ending(line, ending, seed), page->where)))
        return false;
    if (!page->census || line->length == 0)
        return true;
    page->refused = !add_census(line, world, ending, page->where);
    return !page->refused;
}

static bool end_lines(void *line, Page *page, const World *world, const Ending *ending) {
    const bool finished = !ending || finish_line(line, page, world, ending);
    if (finished)
        write_line(line, page);
    buffer_free(line);
    return finished;
}

const View JSON_VIEW = {sizeof(Buffer), .generation = hold_line, .flush = write_line,
                        .end = end_lines, .for_programs = true};
