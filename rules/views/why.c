// Answers WHY. The verdict always comes from law_next. The reason is in the law's own terms: counts
// for a rule string, and for a script or a rule file the line that holds.
#include "rules/views/why.h"

#include <inttypes.h>

#include "rules/formats/pairs.h"
#include "rules/law/lifelike.h"
#include "rules/law/statements.h"

enum { COUNTER = 1, LONGEST_CITED = 400 };

// ---- The nine squares

static State state_at(const World *world, Point point) {
    point = topology_fold(world_topology(world), point);
    return range_holds(board_reach(world->board), (Range){point, point})
               ? board_get(world->board, point)
               : STATE_EMPTY;
}

Neighbourhood why_neighbourhood(const World *world, Point square) {
    Neighbourhood nine = {.centre = state_at(world, square)};
    for (Neighbour i = 0; i < NEIGHBOURS; i++) {
        const int64_t place = neighbour_place(i);
        nine.around[i] = state_at(world, point_plus(square, (Point){place / 3 - 1, place % 3 - 1}));
    }
    return nine;
}

static int print_nine(Neighbourhood nine, const char *symbols, FILE *out) {
    const State *at = nine.around;
    return fprintf(out, "%c%c%c\n%c%c%c\n%c%c%c\n", symbols[at[NW]], symbols[at[N]],
                   symbols[at[NE]], symbols[at[W]], symbols[nine.centre], symbols[at[E]],
                   symbols[at[SW]], symbols[at[S]], symbols[at[SE]]);
}

// Returns the neighbours that are counters, as an arrangement.
static unsigned counters_around(Neighbourhood nine) {
    unsigned arrangement = 0;
    for (Neighbour i = 0; i < NEIGHBOURS; i++)
        arrangement |= (unsigned)(nine.around[i] == COUNTER) << i;
    return arrangement;
}

// ---- What becomes of it

// Returns what becomes of the square, with the colon or word that leads on to the reason.
static Phrase verdict_of(const Law *law, Neighbourhood nine) {
    static const char *const VERDICTS[2][2] = {{"STAYS EMPTY", "IS BORN"}, {"DIES", "SURVIVES"}};
    const State next = law_next(law, nine);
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

// Returns "BIRTH NEEDS 3 OR 6" or the like.
static Phrase needs_of(const char *event, Counts counts) {
    Phrase list = {""};
    for (uint64_t rest = counts; rest; rest &= rest - 1)
        list = phrase_append(list, " OR ", phrase("%u", bits_lowest(rest)).text);
    return counts ? phrase("%s NEEDS %s", event, list.text) : phrase("THERE IS NO %s", event);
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
        return (Phrase){"IT IS FADING, WHATEVER ITS NEIGHBOURS"};
    const char *const event = nine.centre == COUNTER ? "SURVIVAL" : "BIRTH";
    const bool *const table = nine.centre == COUNTER ? rule->survival : rule->birth;
    const unsigned arrangement = counters_around(nine);
    const Phrase kind = rule->states > 2 ? phrase(" %c", counter) : (Phrase){""};
    for (size_t i = 0; i < COUNT_OF(SHAPES); i++) {
        const unsigned count = bits_count(arrangement & SHAPES[i].around);
        Counts counts;
        if (lifelike_counts(table, SHAPES[i].around, &counts))
            return phrase("IT HAS %u%s NEIGHBOUR%s%s, AND %s", count, kind.text,
                          count == 1 ? "" : "S", SHAPES[i].words, needs_of(event, counts).text);
    }
    const unsigned count = bits_count(arrangement);
    const Phrase shape = follows_letter(table, arrangement)
                             ? phrase("AS %u%c", count, isotropic_letter(AROUND_ALL, arrangement))
                             : (Phrase){"SO"};
    return phrase("IT HAS %u%s NEIGHBOUR%s, PLACED %s, WHICH THE RULE %s FOR %s", count, kind.text,
                  count == 1 ? "" : "S", shape.text, table[arrangement] ? "TAKES" : "DOES NOT TAKE",
                  event);
}

// ---- Why, under laws that someone has written out

static int cite_script(const Statements *list, Neighbourhood nine, FILE *out) {
    const Statement *statement = statements_find(list, nine);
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

static int cite_procedure(const Procedure *procedure, Neighbourhood nine, FILE *out) {
    if (!procedure->cite)
        return fprintf(out, "THE RULE GIVES THAT FOR THESE NEIGHBOURS.");
    const uint32_t line = procedure->cite(procedure, nine);
    return line ? fprintf(out, "LINE %" PRIu32 " OF THE RULE FILE MATCHES.", line)
                : fprintf(out, "NO LINE OF THE RULE FILE MATCHES.");
}

// Prints the reason, and returns its bytes. A script that means Life gets the words of the three
// laws, and then its own.
static int print_reason(const Law *law, Neighbourhood nine, FILE *out) {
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
    return bytes +
           (procedure ? cite_procedure(procedure, nine, out) : cite_script(list, nine, out));
}

// ---- The whole answer

// Whether a pair names a square just off the board where a counter would be born. That may be asked
// about, since it is the reason for BOARD LIMIT.
static bool is_born_off_board(const World *world, const Pair *pair, Point *square) {
    const Range around = range_grown(board_reach(world->board), 1);
    Range range;
    if (world->edge != EDGE_STOP || pair_check(pair, board_reach(world->board), "", SILENTLY) ||
        !pair_as_range(pair, around, SILENTLY, &range))
        return false;
    *square = range.first;
    return law_next(world->law, why_neighbourhood(world, *square)) != STATE_EMPTY;
}

uint64_t why_print(Generation generation, Text text, FILE *out, const Place *where) {
    const World *world = generation.world;
    Pair pair;
    Range square;
    if (!pair_parse(text, false, where, &pair))
        return 0;
    const bool outside = is_born_off_board(world, &pair, &square.first);
    if (!outside && !pair_as_range(&pair, board_reach(world->board), where, &square))
        return 0;
    const Law *law = edge_is_open(world->edge)
                         ? law_on_plane(world->law, (world->odd + generation.number) % 2)
                         : world->law;
    const Neighbourhood nine = why_neighbourhood(world, square.first);
    int bytes = print_nine(nine, law_symbols(law), out);
    bytes += fprintf(out, "%" PRId64 ",%" PRId64 " %s ", pair.row.value, pair.column.value,
                     verdict_of(law, nine).text);
    bytes += print_reason(law, nine, out);
    bytes += fprintf(out, "%s%s\n", outside ? "  BUT IT IS OFF THE BOARD." : "",
                     law != world->law ? "  THAT IS WHAT B0 COMES TO IN THIS GENERATION." : "");
    return (uint64_t)MAX(bytes, 1);
}
