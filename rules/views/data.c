// A game in words and numbers, for people and for programs to read: the ending, the list of
// counters, CSV and JSON.
#include <inttypes.h>

#include "rules/views/census.h"
#include "rules/views/view.h"

// ---- Endings

static const struct {
    const char *name;
    const char *word;
} ENDINGS[] = {[ENDING_NONE] = {NULL, NULL},
               [ENDING_EXTINCT] = {"EXTINCT", "extinct"},
               [ENDING_STABLE] = {"STABLE", "stable"},
               [ENDING_LIMIT] = {"BOARD LIMIT", "limit"},
               [ENDING_SPACESHIP] = {"SPACESHIP", "spaceship"},
               [ENDING_GROWING] = {"GROWING", "growing"},
               [ENDING_SETTLED] = {"SETTLED", "settled"},
               [ENDING_STOPPED] = {"STOPPED", "stopped"},
               [ENDING_INTERRUPTED] = {"INTERRUPTED", "interrupted"},
               [ENDING_BREAK] = {"BREAK", NULL}};

// Returns what a program is told: "extinct" and so on; or NULL for a pause.
static const char *ending_word(EndingKind kind) {
    return ENDINGS[kind].word;
}

Phrase growth_text(const Ending *ending) {
    if (!ending->period)
        return phrase("POPULATION WAS %s AT GENERATION %" PRIu64,
                      population_text(ending->population).text, ending->earlier);
    const Phrase most = phrase(" TO %" PRIu64, ending->most_gain);
    return phrase("%" PRIu64 "%s MORE EVERY %" PRIu64 " GENERATIONS", ending->least_gain,
                  ending->most_gain > ending->least_gain ? most.text : "", ending->period);
}

Phrase ending_text(const Ending *ending) {
    const EndingKind kind = ending->kind;
    Phrase how = {""};
    if (kind == ENDING_NONE)
        return how;
    if (ending_is_repeat(kind))
        how = phrase(": SAME AS GENERATION %" PRIu64 ", PERIOD %" PRIu64,
                     ending->generation - ending->period, ending->period);
    if (kind == ENDING_SPACESHIP)
        how = phrase("%s, MOVED %s", how.text, point_text(ending->moved).text);
    if (kind == ENDING_GROWING)
        how = phrase(": %s", growth_text(ending).text);
    if (kind == ENDING_SETTLED)
        how =
            phrase(": %" PRIu64 " STAYING, %" PRIu64 " LEAVING", ending->staying, ending->leaving);
    if (kind == ENDING_LIMIT)
        how = phrase(": A COUNTER WOULD BE BORN OFF THE BOARD");
    return phrase("%s AT GENERATION %" PRIu64 "%s.", ENDINGS[kind].name, ending->generation,
                  how.text);
}

// ---- The counters, for LIST

enum { LINE_WIDTH = 72 };

// Returns a counter as it would be typed. A bare 0,0 would end the list, so on the plane that
// square is given as a range.
static Phrase cell_text(const Law *law, Point square, State state) {
    const Phrase pair = square_text(square);
    if (state != law_live(law))
        return phrase("%s,%s", pair.text, quote_symbol(law_symbols(law)[state]).text);
    return point_equals(square, (Point){-1, -1}) ? (Phrase){"0,0:0,0"} : pair;
}

void counters_write(const World *world, Output *out) {
    const Range range = board_range(world->board);
    size_t width = 0;
    for (Span span = {0}; output_next_span(out, world->board, range, &span);) {
        for (int64_t i = 0; i < span.length && !output_is_too_long(out); i++) {
            const Phrase cell =
                cell_text(world->law, (Point){span.start.row, span.start.column + i}, span.state);
            const bool fits = width + 1 + strlen(cell.text) <= LINE_WIDTH;
            if (width > 0)
                output_string(out, fits ? " " : "\n");
            output_string(out, cell.text);
            width = (fits && width > 0 ? width + 1 : 0) + strlen(cell.text);
        }
    }
    if (width > 0)
        output_string(out, "\n");
}

// ---- Figures

Population generation_figures(Generation generation, Population counts[STATE_LIMIT],
                              Range *bounds) {
    Board *board = generation.world->board;
    const unsigned states = law_states(generation.world->law);
    Population *const by_state = states > 2 ? counts : NULL;
    Population population = 0;
    if (counts)
        memset(counts, 0, sizeof(Population[STATE_LIMIT]));
    if (generation.run && generation.number > generation.run->generation) {
        population = run_figures(generation.run, by_state, bounds);
    } else {
        if (by_state)
            board_count_states(board, states, by_state);
        for (unsigned state = 1; by_state && state < states; state++)
            population += by_state[state];
        population = by_state ? population : board_population(board);
        if (bounds)
            *bounds = board_range(board);
    }
    if (counts && !by_state)
        counts[1] = population;
    return population;
}

// ---- CSV: a row of numbers for each generation. Births and deaths are the squares that left and
// took the empty state in the last step.

// Prints a state's name in quotes. One that would start a formula gets an apostrophe, which makes
// it text to a spreadsheet.
static void print_heading(const Law *law, State state, FILE *out) {
    Text name = law_state_name(law, state);
    if (text_has_controls(name))
        name = (Text){&law_symbols(law)[state], 1};
    fputs(is_one_of(*name.at, "=+-@") ? ",\"'" : ",\"", out);
    for (; name.length; text_skip(&name, 1))
        fprintf(out, *name.at == '"' ? "\"%c" : "%c", *name.at);
    putc('"', out);
}

static void print_headings(const Page *page, const Law *law, const char *headings) {
    if (page->continued)
        return;
    fprintf(page->out, "%s%s%s", page->file ? "file," : "", *page->density.text ? "density," : "",
            headings);
    for (State state = 1; page->counts && state < law_states(law); state++)
        print_heading(law, state, page->out);
    putc('\n', page->out);
}

static bool add(Buffer *line, const char *text) {
    return buffer_add(line, text_of(text));
}

static bool add_number(Buffer *line, const char *before, Population number) {
    return add(line, before) && add(line, population_text(number).text);
}

// Adds the columns of --counts, each after a comma.
static bool add_counts(Buffer *row, const Law *law, const Population counts[STATE_LIMIT]) {
    bool added = true;
    for (unsigned state = 1; added && state < law_states(law); state++)
        added = add_number(row, ",", counts[state]);
    return added;
}

static bool count_soup(Buffer *row, const World *world, const Ending *ending, uint64_t seed,
                       const Place *where) {
    (void)ending, (void)seed;
    Population counts[STATE_LIMIT];
    board_count_states(world->board, law_states(world->law), counts);
    return check_memory(add_counts(row, world->law, counts), where);
}

bool csv_add_field(Buffer *line, Text text) {
    const char *const quote =
        text_has(text, ',') || text_has(text, '"') || text_has(text, '\n') ? "\"" : "";
    bool added = add(line, quote);
    while (added && text.length) {
        const Text character = text_character(&text);
        added = buffer_add_escaped(line, character) && (*character.at != '"' || add(line, "\""));
    }
    return added && add(line, quote);
}

// Adds the name and a comma. One that a spreadsheet would take for a formula gets "./" before it.
bool csv_add_file(Buffer *line, const char *file) {
    if (!file)
        return true;
    const bool formula =
        is_one_of(*file, "=+-@") && !(*file == '-' && (!file[1] || file[1] == ':'));
    Buffer name = {0};
    const bool added = add(&name, formula ? "./" : "") && add(&name, file) &&
                       csv_add_field(line, buffer_text(&name)) && add(line, ",");
    buffer_free(&name);
    return added;
}

static void begin_csv(void *state, Page *page, Generation first) {
    (void)state;
    print_headings(page, first.world->law, "generation,population,births,deaths");
}

// Makes the row in the buffer that is the state of this view, and prints it.
static bool print_row(void *state, Page *page, Generation generation) {
    Buffer *row = state;
    const bool by_state = page->counts;
    Population counts[STATE_LIMIT];
    const Population population = generation_figures(generation, by_state ? counts : NULL, NULL);
    const Turnover turnover = run_turnover(generation.run);
    row->length = 0;
    const bool made = csv_add_file(row, page->file) && add(row, page->density.text) &&
                      add_number(row, *page->density.text ? "," : "", generation.number) &&
                      add_number(row, ",", population) && add_number(row, ",", turnover.births) &&
                      add_number(row, ",", turnover.deaths) &&
                      (!by_state || add_counts(row, generation.world->law, counts)) &&
                      add(row, "\n");
    if (!check_memory(made, page->where) || !page_reserve(page, row->length))
        return false;
    fputs(row->bytes, page->out);
    return true;
}

static bool end_csv(void *row, Page *page, Generation last) {
    (void)page, (void)last;
    buffer_free(row);
    return true;
}

static void print_soup_row(const Page *page, const Law *law, const Soup *soup) {
    print_headings(page, law, "seed,generation,population,ending");
    fprintf(page->out, "%s%s%" PRIu64 ",%" PRIu64 ",%" PRIu64 ",%s%s\n", page->density.text,
            *page->density.text ? "," : "", soup->seed, soup->generation, soup->population,
            ending_word(soup->ending), buffer_text(&soup->text).at);
}

const View CSV_VIEW = {sizeof(Buffer),
                       begin_csv,
                       print_row,
                       .end = end_csv,
                       .form = FORM_CSV,
                       .describe_soup = count_soup,
                       .print_soup = print_soup_row,
                       .for_soups = true,
                       .for_programs = true,
                       .turnover = true,
                       .figures_only = true};

// ---- The members of JSON objects. These return false when memory runs out.

// Whether a character's first byte tells its length, as in UTF-8.
static bool is_whole(Text character) {
    const unsigned first = (unsigned char)*character.at;
    return character.length == (first < 0x80   ? 1
                                : first < 0xc2 ? 0
                                : first < 0xe0 ? 2
                                : first < 0xf0 ? 3
                                               : 4);
}

// Adds the text in quotes. Control characters are escaped, and so are bytes that are no UTF-8.
bool json_add_string(Buffer *line, Text text) {
    bool added = add(line, "\"");
    while (added && text.length) {
        const Text character = text_character(&text);
        const bool plain = is_whole(character) && !text_has_controls(character);
        if (plain)
            added = (!is_one_of(*character.at, "\"\\") || add(line, "\\")) &&
                    buffer_add(line, character);
        for (size_t i = 0; added && !plain && i < character.length; i++)
            added = add(line, phrase("\\u%04x", (unsigned char)character.at[i]).text);
    }
    return added && add(line, "\"");
}

bool json_open(Buffer *line, const char *file) {
    return add(line, "{") && (!file || (add(line, "\"file\":") &&
                                        json_add_string(line, text_of(file)) && add(line, ",")));
}

static Phrase bounds_text(Range bounds) {
    if (range_is_empty(bounds))
        return (Phrase){"null"};
    const Range range = range_moved(bounds, (Point){1, 1});
    return phrase("[%" PRId64 ",%" PRId64 ",%" PRId64 ",%" PRId64 "]", range.first.row,
                  range.first.column, range.last.row, range.last.column);
}

// Opens an object with the members that every generation has.
static bool add_generation(Buffer *line, const char *file, Generation generation) {
    const Law *law = generation.world->law;
    Population counts[STATE_LIMIT];
    Range bounds;
    const Population population = generation_figures(generation, counts, &bounds);
    bool added = json_open(line, file) && add_number(line, "\"generation\":", generation.number) &&
                 add_number(line, ",\"population\":", population) && add(line, ",\"counts\":{");
    for (unsigned state = 1; added && state < law_states(law); state++)
        added = add(line, state > 1 ? "," : "") &&
                json_add_string(line, (Text){&law_symbols(law)[state], 1}) &&
                add_number(line, ":", counts[state]);
    return added && add(line, "},\"bounds\":") && add(line, bounds_text(bounds).text);
}

static bool add_ending(Buffer *line, const Ending *ending, const uint64_t *seed) {
    const EndingKind kind = ending->kind;
    const bool repeats = ending_is_repeat(kind);
    Phrase members = phrase(",\"ending\":\"%s\"", ending_word(kind));
    if (repeats)
        members =
            phrase("%s,\"same_as\":%" PRIu64, members.text, ending->generation - ending->period);
    if (repeats || (kind == ENDING_GROWING && ending->period))
        members = phrase("%s,\"period\":%" PRIu64, members.text, ending->period);
    if (kind == ENDING_SPACESHIP)
        members = phrase("%s,\"moved\":[%s]", members.text, point_text(ending->moved).text);
    return add(line, members.text) &&
           (!seed || add(line, phrase(",\"seed\":%" PRIu64, *seed).text));
}

static Phrase place_of(const CensusRow *row) {
    const Phrase at = phrase(",\"at\":[%s]", square_text(row->at).text);
    if (point_is_zero(row->moved))
        return at;
    return phrase("%s,\"period\":%" PRIu32 ",\"moved\":[%s]", at.text, row->period,
                  point_text(row->moved).text);
}

bool json_add_objects(Buffer *line, const Census *census) {
    bool added = add(line, "[");
    for (size_t i = 0; added && i < census->rows.count; i++) {
        const CensusRow *row = &census->rows.items[i];
        added = add(line,
                    phrase("%s{\"count\":%" PRIu64 ",\"code\":", i ? "," : "", row->count).text) &&
                json_add_string(line, buffer_text(&row->code)) && add(line, ",\"name\":") &&
                (row->name ? json_add_string(line, text_of(row->name)) : add(line, "null")) &&
                (!census->itemised || add(line, place_of(row).text)) && add(line, "}");
    }
    return added && add(line, "]");
}

// ---- JSON: one object, on one line, for each generation. These report their failures.

static bool add_census(Buffer *line, const World *world, const Ending *ending, bool itemised,
                       const Place *where) {
    Census census;
    const bool added =
        census_of(&census, world, ending->kind == ENDING_GROWING ? 0 : ending->period, itemised,
                  where) &&
        check_memory(add(line, ",\"objects\":") && json_add_objects(line, &census), where);
    census_free(&census);
    return added;
}

// Makes a soup's last line, with its seed and its objects.
static bool describe_soup(Buffer *line, const World *world, const Ending *ending, uint64_t seed,
                          const Place *where) {
    return check_memory(
               add_generation(line, NULL, (Generation){world, .number = ending->generation}) &&
                   add_ending(line, ending, &seed),
               where) &&
           add_census(line, world, ending, false, where);
}

// Prints an object that is still open, with the density if there are several.
static void print_object(const Page *page, const Buffer *line) {
    fprintf(page->out, "%s%s%s}\n", line->bytes, *page->density.text ? ",\"density\":" : "",
            page->density.text);
}

static void print_soup_line(const Page *page, const Law *law, const Soup *soup) {
    (void)law;
    print_object(page, &soup->text);
}

// Prints the line that has been held back, which is the state of this view.
static void write_line(void *state, Page *page) {
    Buffer *line = state;
    if (line->length > 0)
        print_object(page, line);
    line->length = 0;
}

// Makes a generation's line, and holds it back, since it may yet turn out to have the ending.
static bool hold_line(void *state, Page *page, Generation generation) {
    Buffer *line = state;
    write_line(line, page);
    if (check_memory(add_generation(line, page->file, generation), page->where) &&
        page_reserve(page, line->length + strlen("}\n")))
        return true;
    line->length = 0;
    return false;
}

// Adds the ending and the census to the last line. If that has gone out already, it comes again.
static bool finish_line(Buffer *line, Page *page, Generation last) {
    const Ending *ending = last.ending;
    const uint64_t *seed = page->random->draws > 0 ? &page->random->seed : NULL;
    if (law_has_chance(last.world->law))
        seed = &last.world->seed;
    if (ending_word(ending->kind) && !((line->length > 0 || hold_line(line, page, last)) &&
                                       check_memory(add_ending(line, ending, seed), page->where)))
        return false;
    if (!page->census || line->length == 0)
        return true;
    page->refused = !add_census(line, last.world, ending, page->itemised, page->where);
    return !page->refused;
}

static bool end_lines(void *line, Page *page, Generation last) {
    const bool finished = !last.ending || finish_line(line, page, last);
    if (finished)
        write_line(line, page);
    buffer_free(line);
    return finished;
}

const View JSON_VIEW = {sizeof(Buffer),
                        .generation = hold_line,
                        .flush = write_line,
                        .end = end_lines,
                        .describe_soup = describe_soup,
                        .form = FORM_JSON,
                        .print_soup = print_soup_line,
                        .for_soups = true,
                        .for_programs = true,
                        .objects = true,
                        .figures_only = true};
