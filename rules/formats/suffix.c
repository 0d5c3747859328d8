// Reads and spells the suffix of a rule. Its letter is the kind of surface, and its sides are the
// width and then the height. A side of 0 is endless, a star marks a twist, and a sign a shift.
#include "rules/formats/suffix.h"

#include <inttypes.h>

#include "rules/formats/rule_string.h"

enum { SHIFT_LIMIT = 1000000000 };

typedef struct {
    uint64_t length;
    bool starred;
    bool shifted;
    int64_t shift;
} SuffixSide;

// side = number ["*"] [("+" | "-") number]
static bool read_side(Text *rest, SuffixSide *side) {
    *side = (SuffixSide){0};
    text_skip_blanks(rest);
    if (!text_number(rest, &side->length))
        return false;
    side->starred = text_eat(rest, "*");
    side->shifted = is_one_of(text_peek(*rest), "+-");
    if (side->shifted && !text_signed(rest, &side->shift))
        return false;
    text_skip_blanks(rest);
    return true;
}

// Says what is wrong with the two sides of a suffix, or returns NULL.
static const char *fault_of(char letter, SuffixSide across, SuffixSide down) {
    const int64_t shift = across.shifted ? across.shift : down.shift;
    const bool shifted = across.shifted || down.shifted;
    const bool endless = across.length == 0 || down.length == 0;
    if ((across.shifted && down.shifted) || (across.starred && down.starred))
        return "only one side may have a shift, and only one a star";
    if ((across.starred || down.starred) && letter != 'K')
        return "only a Klein bottle, \":K\", has a star";
    if (letter != 'T' && ((across.shifted && !across.starred) || (down.shifted && !down.starred)))
        return "only a side of \":T\" may have a shift, or the starred side of \":K\"";
    if (shift > SHIFT_LIMIT || shift < -SHIFT_LIMIT)
        return "the shift is too large: the limit is 10^9";
    if (endless && (shifted || !is_one_of(letter, "TP")))
        return "only \":T\" and \":P\" with no shift may have a side of 0";
    return NULL;
}

// Returns the edge and seam of a sound suffix. Without a star, a Klein bottle twists its second
// side.
static Topology topology_of(char letter, SuffixSide across, SuffixSide down) {
    const int32_t shift = (int32_t)(across.shift + down.shift);
    if (across.length == 0 && down.length == 0)
        return (Topology){.edge = EDGE_ENDLESS};
    if (across.length == 0 || down.length == 0)
        return (Topology){.edge = letter == 'T' ? EDGE_TUBE : EDGE_CHANNEL, {down.length == 0, 0}};
    if (letter == 'T')
        return shift ? (Topology){.edge = EDGE_SHIFTED, {down.shifted, shift}}
                     : (Topology){.edge = EDGE_WRAP};
    if (letter == 'K')
        return (Topology){.edge = EDGE_KLEIN, {!across.starred, shift}};
    if (letter == 'P')
        return (Topology){.edge = EDGE_DEAD};
    return (Topology){.edge = letter == 'C' ? EDGE_CROSS : EDGE_SPHERE};
}

Size suffix_size(Text rule, Size written) {
    RuleString string;
    const int64_t least = rule_string_parse(rule, SILENTLY, &string) ? 2 * string.ranged.range : 0;
    return (Size){written.rows ? MAX(written.rows, least) : 0,
                  written.columns ? MAX(written.columns, least) : 0};
}

// suffix = ":" [letter [side ["," side]]]
bool suffix_parse(Text *rule, const Place *where, Topology *topology) {
    const Text whole = *rule;
    Text rest = whole;
    *topology = (Topology){0};
    *rule = text_until(&rest, ':');
    if (rule->length == whole.length)
        return true;
    *rule = text_trim(*rule);
    rest = text_trim(rest);
    const char letter = (char)(rest.length ? to_upper(*rest.at) : 'T');
    bool ok = is_one_of(letter, "TPKCS");
    text_skip(&rest, ok && rest.length);
    SuffixSide across = {0};
    ok = ok && (rest.length == 0 || read_side(&rest, &across));
    SuffixSide down = {.length = across.length};
    if (ok && letter == 'S' && text_peek(rest) == ',')
        return fail(where, rest.at,
                    "in the rule %s, a sphere is square, and has one side: \":S30\"",
                    quote(whole).text);
    if (ok && text_eat(&rest, ","))
        ok = read_side(&rest, &down);
    if (!ok || rest.length)
        return fail(
            where, rest.at,
            "in the rule %s, expected a suffix such as \":T30,20\" or \":P30,20\", found %s",
            quote(whole).text, quote_found(rest).text);
    const char *fault = fault_of(letter, across, down);
    if (fault)
        return fail(where, text_end(*rule), "in the rule %s, %s", quote(whole).text, fault);
    *topology = topology_of(letter, across, down);
    if (!size_make(MAX(down.length, 1), MAX(across.length, 1), where, text_end(*rule), &(Size){0}))
        return false;
    topology->size = suffix_size(*rule, (Size){(int64_t)down.length, (int64_t)across.length});
    return true;
}

// Spells one side of a suffix.
static Phrase side_of(Topology topology, bool sideways) {
    const bool is_seam = sideways == topology.seam.sideways;
    // The seam of a tube or a channel is as long as the plane.
    const int64_t length = sideways ? topology.size.rows : topology.size.columns;
    const Phrase side = phrase("%" PRId64 "%s", is_seam && edge_is_tube(topology.edge) ? 0 : length,
                               is_seam && topology.edge == EDGE_KLEIN ? "*" : "");
    return is_seam && topology.seam.shift ? phrase("%s%+" PRId32, side.text, topology.seam.shift)
                                          : side;
}

Phrase suffix_of(Topology topology) {
    static const char LETTERS[] = {
        [EDGE_DEAD] = 'P',    [EDGE_WRAP] = 'T',  [EDGE_TUBE] = 'T', [EDGE_CHANNEL] = 'P',
        [EDGE_SHIFTED] = 'T', [EDGE_KLEIN] = 'K', [EDGE_CROSS] = 'C'};
    if (topology.edge == EDGE_ENDLESS || topology.edge == EDGE_STOP)
        return (Phrase){""};
    if (topology.edge == EDGE_SPHERE)
        return phrase(":S%" PRId64, topology.size.rows);
    return phrase(":%c%s,%s", LETTERS[topology.edge], side_of(topology, false).text,
                  side_of(topology, true).text);
}
