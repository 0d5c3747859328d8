// Answers WHY. The verdict comes from the law's meaning, and under chance from the very throws that
// the game makes. The reason is in the law's own terms: counts for a rule string, and for a script
// or a rule file the line that holds.
#include "rules/views/why.h"

#include <inttypes.h>

#include "rules/formats/pairs.h"
#include "rules/law/lifelike.h"
#include "rules/law/statements.h"

enum { COUNTER = 1, LONGEST_CITED = 400 };

// ---- The nine squares

Neighbourhood why_neighbourhood(const World *world, Point square) {
    Neighbourhood nine = {.centre = world_get(world, square)};
    for (Neighbour i = 0; i < NEIGHBOURS; i++)
        nine.around[i] = world_get(world, neighbour_of(square, neighbour_place(i)));
    return nine;
}

// Returns the neighbours that are counters, as an arrangement.
static unsigned counters_around(Neighbourhood nine) {
    unsigned arrangement = 0;
    for (Neighbour i = 0; i < NEIGHBOURS; i++)
        arrangement |= (unsigned)(nine.around[i] == COUNTER) << i;
    return arrangement;
}

// ---- What becomes of it

// A square that is asked about, and all that decides it.
typedef struct {
    const World *world;
    const Law *law; // of this generation
    Point square;
    Neighbourhood nine;
    Throws throws;
    uint32_t count;             // under a range: of the counters within it
    const Statement *statement; // the one that holds, or NULL
    State next;
} Case;

static uint32_t count_in_range(const World *world, const Ranged *rule, Point square) {
    uint32_t count = 0;
    for (int down = -rule->range; down <= rule->range; down++)
        for (int right = -rule->range; right <= rule->range; right++)
            count += ranged_sees(rule, right, down) &&
                     world_get(world, point_plus(square, (Point){down, right})) == COUNTER;
    return count;
}

static Case case_of(Generation generation, Point square) {
    const World *world = generation.world;
    const Law *law = edge_is_open(world->edge)
                         ? law_on_plane(world->law, (world->odd + generation.number) % 2)
                         : world->law;
    Case asked = {world, law, square, why_neighbourhood(world, square),
                  .throws = {{world->seed, generation.number}, square.row, square.column}};
    asked.statement = statements_find(law_statements(law), asked.nine, &asked.throws);
    asked.next = asked.statement ? asked.statement->to : asked.nine.centre;
    if (law_procedure(law))
        asked.next = law_next(law, asked.nine);
    if (law_ranged(law)) {
        asked.count = count_in_range(world, law_ranged(law), square);
        asked.next = ranged_next(law_ranged(law), asked.nine.centre, asked.count);
    }
    return asked;
}

// Prints the square among its neighbours, unless they would not fit a screen. Under a range, those
// that do not count are left blank.
static int print_neighbours(const Case *asked, FILE *out) {
    enum { LARGEST_SHOWN = 10 };
    const Ranged *rule = law_ranged(asked->law);
    const int range = law_range(asked->law);
    if (range > LARGEST_SHOWN)
        return 0;
    for (int down = -range; down <= range; down++) {
        for (int right = -range; right <= range; right++) {
            const bool shown = !rule || ranged_sees(rule, right, down) || (!right && !down);
            const Point point = point_plus(asked->square, (Point){down, right});
            putc(shown ? law_symbols(asked->law)[world_get(asked->world, point)] : ' ', out);
        }
        putc('\n', out);
    }
    return (2 * range + 1) * (2 * range + 2);
}

// Returns what becomes of the square, with the colon or word that leads on to the reason.
static Phrase verdict_of(const Law *law, Neighbourhood nine, State next) {
    static const char *const VERDICTS[2][2] = {{"STAYS EMPTY", "IS BORN"}, {"DIES", "SURVIVES"}};
    const char symbol = law_symbols(law)[next];
    if (law_states(law) > 2)
        return phrase("%s %s BECAUSE", next == nine.centre ? "STAYS" : "BECOMES",
                      symbol == ' ' ? "' '" : phrase("%c", symbol).text);
    if (law_is_life(law) && nine.centre == COUNTER && next == STATE_EMPTY)
        return phrase("DIES OF %s:",
                      bits_count(counters_around(nine)) < 2 ? "ISOLATION" : "OVERPOPULATION");
    return phrase("%s:", VERDICTS[nine.centre == COUNTER][next == COUNTER]);
}

// ---- Why, under a rule string

static const char FADING[] = "IT IS FADING, WHATEVER ITS NEIGHBOURS";

// Returns "3 OR 6" or the like.
static Phrase list_of(Counts counts) {
    Phrase list = {""};
    for (uint64_t rest = counts; rest; rest &= rest - 1)
        list = phrase_append(list, " OR ", phrase("%u", bits_lowest(rest)).text);
    return list;
}

// Returns "BIRTH NEEDS 3 OR 6" or the like.
static Phrase needs_of(const char *event, Phrase list) {
    return *list.text ? phrase("%s NEEDS %s", event, list.text) : phrase("THERE IS NO %s", event);
}

// Whether a table gives the same for all the arrangements with this one's count and letter.
static bool follows_letter(const bool table[ARRANGEMENTS], unsigned arrangement) {
    for (Symmetry way = 0; way < SQUARE_SYMMETRIES; way++)
        if (table[arrangement_turned(arrangement, way)] != table[arrangement])
            return false;
    return isotropic_letter(AROUND_ALL, arrangement) != '\0';
}

// Gives the count of neighbours as the reason, in the first neighbourhood where that decides; or
// else their arrangement.
static Phrase reason_by_count(const Lifelike *rule, Neighbourhood nine, char counter) {
    static const struct {
        unsigned around;
        const char *words;
    } SHAPES[] = {{AROUND_ALL, ""},
                  {AROUND_V, " OF THE FOUR THAT COUNT"},
                  {AROUND_H, " OF THE SIX THAT COUNT"}};
    if (nine.centre > COUNTER)
        return phrase("%s", FADING);
    const char *const event = nine.centre == COUNTER ? "SURVIVAL" : "BIRTH";
    const bool *const table = nine.centre == COUNTER ? rule->survival : rule->birth;
    const unsigned arrangement = counters_around(nine);
    const Phrase kind = rule->states > 2 ? phrase(" %c", counter) : (Phrase){""};
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        const unsigned count = bits_count(arrangement & SHAPES[i].around);
        Counts counts;
        if (lifelike_counts(table, SHAPES[i].around, &counts))
            return phrase("IT HAS %u%s NEIGHBOUR%s%s, AND %s", count, kind.text,
                          count == 1 ? "" : "S", SHAPES[i].words,
                          needs_of(event, list_of(counts)).text);
    }
    const unsigned count = bits_count(arrangement);
    const Phrase shape = follows_letter(table, arrangement)
                             ? phrase("AS %u%c", count, isotropic_letter(AROUND_ALL, arrangement))
                             : (Phrase){"SO"};
    return phrase("IT HAS %u%s NEIGHBOUR%s, PLACED %s, WHICH THE RULE %s FOR %s", count, kind.text,
                  count == 1 ? "" : "S", shape.text, table[arrangement] ? "TAKES" : "DOES NOT TAKE",
                  event);
}

static int print_range_reason(const Case *asked, FILE *out) {
    const Ranged *rule = law_ranged(asked->law);
    const bool counter = asked->nine.centre == COUNTER;
    if (asked->nine.centre > COUNTER)
        return fprintf(out, "%s.", FADING);
    const CountSet *set = counter ? &rule->survival : &rule->birth;
    Phrase list = {""};
    for (const Interval *at = set->items; at < set->items + set->count; at++)
        list = phrase_append(list, " OR ",
                             at->least == at->most
                                 ? phrase("%" PRIu32, at->least).text
                                 : phrase("%" PRIu32 "-%" PRIu32, at->least, at->most).text);
    return fprintf(out, "IT HAS %" PRIu32 " COUNTER%s IN RANGE%s, AND %s.", asked->count,
                   asked->count == 1 ? "" : "S",
                   counter && rule->counts_itself ? ", ITSELF INCLUDED" : "",
                   needs_of(counter ? "SURVIVAL" : "BIRTH", list).text);
}

// ---- Why, under laws that someone has written out

static int cite_script(const Statements *list, const Statement *statement, FILE *out) {
    if (!statement)
        return fprintf(out, "NO STATEMENT OF THE SCRIPT HOLDS.");
    const Text words = statement_words(list, statement);
    int bytes = fprintf(out, "LINE %" PRIu32 " OF THE SCRIPT SAYS \"", statement->line);
    for (size_t i = 0; i < MIN(words.length, LONGEST_CITED); i++) {
        char escaped[ESCAPE_SIZE];
        bytes += (int)fwrite(escaped, 1, quote_byte(words.at[i], escaped), out);
    }
    return bytes + fprintf(out, "%s\".", words.length > LONGEST_CITED ? "..." : "");
}

static Phrase name_of(const Law *law, State state) {
    return quote(law_state_name(law, state));
}

// Returns the first condition of a statement that fails, in the order that they were written.
static Phrase failure_of(const Case *asked, const Statement *statement) {
    static const char *const PLACES[] = {"NW", "N", "NE", "W", "E", "SW", "S", "SE"};
    const Statements *list = law_statements(asked->law);
    const State *around = asked->nine.around;
    for (Neighbour i = 0; i < NEIGHBOURS; i++)
        if (statement->squares[i] != STATE_ANY && statement->squares[i] != around[i])
            return phrase("ITS %s NEIGHBOUR IS NOT %s", PLACES[i],
                          name_of(asked->law, statement->squares[i]).text);
    const bool comes_up = statement_comes_up(list, statement, &asked->throws);
    for (unsigned i = 0; i < (comes_up ? statement->condition_count : statement->throws_after);
         i++) {
        const Condition condition = condition_of(list, statement, i);
        unsigned count = 0;
        for (Neighbour k = 0; k < NEIGHBOURS; k++)
            count += around[k] == condition.state;
        if (!(condition.counts >> count & 1))
            return phrase("IT HAS %u %s NEIGHBOUR%s, AND %s", count,
                          name_of(asked->law, condition.state).text, count == 1 ? "" : "S",
                          condition.counts ? needs_of("THAT LINE", list_of(condition.counts)).text
                                           : "NO COUNT WOULD DO");
    }
    return phrase("ITS CHANCE OF %s DOES NOT COME UP", probability_text(statement->chance).text);
}

// Prints a line for each statement of a script that is tried in vain.
static int print_failures(const Case *asked, FILE *out) {
    const Statements *list = law_statements(asked->law);
    int bytes = 0;
    for (uint32_t n = list->first[asked->nine.centre];
         list->scripted && n > 0 && &list->items[n - 1] != asked->statement;
         n = list->items[n - 1].next)
        bytes += fprintf(out, "LINE %" PRIu32 " FAILS: %s.\n", list->items[n - 1].line,
                         failure_of(asked, &list->items[n - 1]).text);
    return bytes;
}

static int cite_procedure(const Procedure *procedure, Neighbourhood nine, FILE *out) {
    if (!procedure->cite)
        return fprintf(out, "THE RULE GIVES THAT FOR THESE NEIGHBOURS.");
    const uint32_t line = procedure->cite(procedure, nine);
    return line ? fprintf(out, "LINE %" PRIu32 " OF THE RULE FILE MATCHES.", line)
                : fprintf(out, "NO LINE OF THE RULE FILE MATCHES.");
}

// Prints the reason, and returns its bytes. A script that means Life gets the words of the three
// laws, and then its own.
static int print_reason(const Case *asked, FILE *out) {
    const Law *law = asked->law;
    const Neighbourhood nine = asked->nine;
    if (law_ranged(law))
        return print_range_reason(asked, out);
    const Statements *list = law_statements(law);
    const Procedure *procedure = law_procedure(law);
    const bool cited = list->scripted || (procedure && procedure->cite);
    Lifelike rule;
    const bool counted = (!cited || law_is_life(law)) && lifelike_from_law(law, &rule);
    int bytes = 0;
    if (counted)
        bytes = fprintf(out, "%s.%s", reason_by_count(&rule, nine, law_symbols(law)[COUNTER]).text,
                        cited ? "  " : "");
    if (counted && !cited)
        return bytes;
    return bytes + (procedure ? cite_procedure(procedure, nine, out)
                              : cite_script(list, asked->statement, out));
}

// ---- The whole answer

// Whether a pair names a square just off the board where a counter would be born. That may be asked
// about, since it is the reason for BOARD LIMIT.
static bool is_born_off_board(Generation generation, const Pair *pair, Point *square) {
    const World *world = generation.world;
    const Range around = range_grown(board_reach(world->board), law_range(world->law));
    Range range;
    if (world->edge != EDGE_STOP || pair_check(pair, board_reach(world->board), "", SILENTLY) ||
        !pair_as_range(pair, around, SILENTLY, &range))
        return false;
    *square = range.first;
    return case_of(generation, *square).next != STATE_EMPTY;
}

uint64_t why_print(Generation generation, Text text, FILE *out, const Place *where) {
    const World *world = generation.world;
    Pair pair;
    Range square;
    if (!pair_parse(text, false, where, &pair))
        return 0;
    const bool outside = is_born_off_board(generation, &pair, &square.first);
    if (!outside && !pair_as_range(&pair, board_reach(world->board), where, &square))
        return 0;
    const Case asked = case_of(generation, square.first);
    int bytes = print_neighbours(&asked, out);
    bytes += print_failures(&asked, out);
    bytes += fprintf(out, "%s %s ", square_text(square.first).text,
                     verdict_of(asked.law, asked.nine, asked.next).text);
    bytes += print_reason(&asked, out);
    bytes +=
        fprintf(out, "%s%s\n", outside ? "  BUT IT IS OFF THE BOARD." : "",
                asked.law != world->law ? "  THAT IS WHAT B0 COMES TO IN THIS GENERATION." : "");
    return (uint64_t)MAX(bytes, 1);
}
