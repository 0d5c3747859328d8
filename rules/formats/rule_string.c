// Reads rule strings by recursive descent, with each production above its function, and spells a
// law in the one form that is saved. Either way passes through a Lifelike: a table of births and
// one of survivals, by the arrangement of the neighbours.
#include "rules/formats/rule_string.h"

#include <assert.h>
#include <inttypes.h>

// ---- Counts and letters

typedef struct {
    Text whole;
    Text rest;
    const Place *where;
    RuleString *string;
} StringReader;

// Takes a piece if it comes next, and any blanks.
static bool eat(StringReader *reader, const char *piece) {
    const bool eaten = text_eat(&reader->rest, piece);
    text_skip_blanks(&reader->rest);
    return eaten;
}

// Takes a "/", or a "_": Golly keeps a rule in a file of that name, so its patterns may have
// either.
static bool eat_slash(StringReader *reader) {
    return eat(reader, text_peek(reader->rest) == '_' ? "_" : "/");
}

#define refuse(reader, format, ...)                                                                \
    fail((reader)->where, (reader)->rest.at, "in the rule %s, " format,                            \
         quote((reader)->whole).text, __VA_ARGS__)

static bool unexpected(const StringReader *reader, const char *what) {
    return refuse(reader, "expected %s, found %s", what, quote_found(reader->rest).text);
}

// Keeps the string as it was given, for a law that rule_string_of cannot spell.
static void spell_as_given(RuleString *string, const char *ending) {
    string->spelling = phrase("%.*s%s", (int)string->stem.length, string->stem.at, ending);
}

// Returns a letter's bit in a set of them. The one arrangement of 0 or 8 neighbours has none, and
// counts as "a".
static uint32_t letter_bit(char letter) {
    return 1U << (letter > 'a' ? letter - 'a' : 0);
}

// One of the two lists, with the B or S that may stand anywhere in it.
typedef struct {
    bool table[ARRANGEMENTS];
    Counts named;
    Counts dashed; // those of them that were named with a "-"
    char letter;   // or NUL
    bool leads;    // whether that comes first
} CountList;

// A count, and which of its arrangements are meant.
typedef struct {
    unsigned count;
    uint32_t letters; // none for all of them
    bool negated;
} CountItem;

static bool starts_with_number(Text text, const char *prefix) {
    return text_eat(&text, prefix) && is_digit(text_peek(text));
}

// letters = ["-"] { letter }
static bool read_letters(StringReader *reader, CountItem *item) {
    RuleString *string = reader->string;
    const unsigned around = string->rule.around;
    item->negated = !starts_with_number(reader->rest, "-") && text_eat(&reader->rest, "-");
    for (char c;
         is_one_of(c = to_lower(text_peek(reader->rest)), isotropic_letters(AROUND_ALL, 4)) ||
         is_one_of(c, isotropic_letters(around, 2));) {
        if (!is_one_of(c, isotropic_letters(around, item->count)))
            return refuse(reader, "the count %u has no letter \"%c\"%s", item->count, c,
                          around == AROUND_ALL ? "" : " together with V or H");
        item->letters |= letter_bit(c);
        text_skip(&reader->rest, 1);
    }
    if (item->letters && around == AROUND_H)
        spell_as_given(string, "");
    return true;
}

// item = digit letters
static bool read_item(StringReader *reader, CountItem *item) {
    const unsigned neighbours = bits_count(reader->string->rule.around);
    *item = (CountItem){.count = (unsigned)(*reader->rest.at - '0')};
    if (item->count > neighbours)
        return refuse(reader, "%u is too many: a square has %u neighbours", item->count,
                      neighbours);
    text_skip(&reader->rest, 1);
    return read_letters(reader, item);
}

// Adds the arrangements of an item to its list. A count that is named twice gets those of both,
// unless there is a "-": "3-a3-c" might then mean both, or either.
static bool add_item(const StringReader *reader, CountItem item, bool in_range, CountList *half) {
    const unsigned around = reader->string->rule.around;
    const Counts count = (Counts)(1U << item.count);
    half->dashed |= in_range || (item.negated && item.letters) ? count : 0;
    if (half->named & half->dashed & count)
        return refuse(reader, "the count %u is named twice%s", item.count,
                      item.letters ? ": give all its letters together" : "");
    half->named |= count;
    for (unsigned arrangement = 0; arrangement < ARRANGEMENTS; arrangement++) {
        if (bits_count(arrangement & around) != item.count)
            continue;
        half->table[arrangement] |=
            item.letters == 0 ||
            ((item.letters & letter_bit(isotropic_letter(around, arrangement))) != 0) !=
                item.negated;
    }
    return true;
}

// range = item ["-" item]
static bool read_range(StringReader *reader, CountList *half) {
    CountItem first;
    CountItem last;
    if (!read_item(reader, &first))
        return false;
    const bool is_range = starts_with_number(reader->rest, "-");
    if (!add_item(reader, first, is_range, half))
        return false;
    if (!is_range)
        return true;
    text_skip(&reader->rest, 1);
    if (!read_item(reader, &last))
        return false;
    if (last.count <= first.count)
        return refuse(reader, "the range %u-%u does not rise", first.count, last.count);
    for (CountItem inner = {.count = first.count + 1}; inner.count < last.count; inner.count++)
        if (!add_item(reader, inner, true, half))
            return false;
    return add_item(reader, last, true, half);
}

// list = { range } | range { "," range }
static bool read_list(StringReader *reader, CountList *half) {
    bool commas = false;
    for (unsigned ranges = 1; is_digit(text_peek(reader->rest)); ranges++) {
        if (!read_range(reader, half))
            return false;
        const bool blank = text_blank(reader->rest);
        text_skip_blanks(&reader->rest);
        const bool comma = text_peek(reader->rest) == ',';
        if (!comma && !is_digit(text_peek(reader->rest)))
            break;
        if (blank && !comma)
            return refuse(reader, "%s", "a blank cuts the counts in two");
        if (ranges > 1 && comma != commas)
            return refuse(reader, "%s", "put a comma between all the counts of a list, or none");
        commas = eat(reader, ",");
        if (!is_digit(text_peek(reader->rest)))
            return unexpected(reader, "a count after the comma");
    }
    return true;
}

// Returns the "B" or "S" that a text starts with, or NUL.
static char letter_at(Text text) {
    const char letter = to_upper(text_peek(text));
    return (char)(is_one_of(letter, "BS") ? letter : '\0');
}

// half = list [("B" | "S") list], where the letter is not `taken`
static bool read_half(StringReader *reader, char taken, CountList *half) {
    *half = (CountList){.leads = letter_at(reader->rest)};
    if (!read_list(reader, half))
        return false;
    half->letter = letter_at(reader->rest);
    if (half->letter && half->letter == taken)
        return unexpected(reader, taken == 'B' ? "\"S\"" : "\"B\"");
    if (!half->letter)
        return true;
    eat(reader, (char[]){half->letter, '\0'});
    return read_list(reader, half);
}

// lists = half [["/"] half]. With no letter, survival comes first.
static bool read_lists(StringReader *reader, Lifelike *rule) {
    CountList first;
    CountList second = {0};
    if (!read_half(reader, '\0', &first))
        return false;
    const bool slash = eat_slash(reader);
    const bool has_second = slash ? reader->rest.length > 0 : letter_at(reader->rest) != '\0';
    if (!slash && !first.letter)
        return unexpected(reader, "\"/\"");
    if (has_second && !read_half(reader, first.letter, &second))
        return false;
    if (!slash && !first.leads)
        warn(reader->where, reader->whole.at,
             "in the rule %s, \"%c\" takes the digits on both sides of it, since there is no \"/\"",
             quote(reader->whole).text, first.letter);
    const bool birth_first = first.letter == 'B' || second.letter == 'S';
    memcpy(rule->birth, (birth_first ? &first : &second)->table, sizeof rule->birth);
    memcpy(rule->survival, (birth_first ? &second : &first)->table, sizeof rule->survival);
    return true;
}

// states = ["C" | "G"] number
static bool read_states(StringReader *reader, Lifelike *rule) {
    uint64_t states;
    eat(reader, to_upper(text_peek(reader->rest)) == 'G' ? "G" : "C");
    Text rest = reader->rest;
    if (!text_number(&rest, &states))
        return unexpected(reader, "the number of states");
    if (states < 2 || states > STATE_LIMIT)
        return refuse(reader, "the number of states must be from 2 to the limit of %d",
                      STATE_LIMIT);
    rule->states = (unsigned)states;
    reader->string->numbered = true;
    reader->rest = text_trim(rest);
    return true;
}

// Checks the end of a string such as "B2/S345C4". That is valid, with a letter "c" after the 5. But
// counts are written in rising order, so it was surely meant as "B2/S345/C4".
static bool check_lost_slash(const StringReader *reader, Text lists) {
    const char *digits = text_end(lists);
    while (digits > lists.at && is_digit(digits[-1]))
        digits--;
    if (digits - lists.at < 2 || digits == text_end(lists) || digits[-1] != 'C')
        return true;
    const char *count = digits - 2;
    while (count > lists.at && !is_digit(*count))
        count--;
    bool rising = *digits > *count;
    for (const char *digit = digits + 1; digit < text_end(lists); digit++)
        rising &= *digit > digit[-1];
    report(rising ? SEVERITY_WARNING : SEVERITY_ERROR, reader->where, digits - 1,
           "in the rule %s, \"C\" %s an arrangement of neighbours: a number of states follows "
           "\"/C\"",
           quote(reader->whole).text, rising ? "is read as" : "would be");
    return rising;
}

// counted = (lists ["/" states] | "G" number ["/"] lists) ["V" | "H"]
static bool read_counted(StringReader *reader, Lifelike *rule) {
    const char last = to_upper((char)(reader->rest.length ? text_end(reader->rest)[-1] : '\0'));
    if (last == 'V' || last == 'H') {
        rule->around = last == 'V' ? AROUND_V : AROUND_H;
        reader->rest.length--;
    }
    const bool states_first = starts_with_number(reader->rest, "G");
    if (states_first) {
        if (!read_states(reader, rule))
            return false;
        eat_slash(reader);
    }
    const Text lists = reader->rest;
    if (!read_lists(reader, rule))
        return false;
    if (!states_first && reader->rest.length == 0)
        return check_lost_slash(reader, lists);
    if (!states_first && eat_slash(reader) && !read_states(reader, rule))
        return false;
    if (reader->rest.length > 0)
        return unexpected(reader, "a count of neighbours");
    return true;
}

// ---- Strings that are a table of bits

// Where the square itself comes among its neighbours.
#define ITSELF NEIGHBOURS

// Which square each bit of a place in such a table stands for.
typedef struct {
    unsigned count;
    Neighbour squares[NEIGHBOURS + 1]; // from the highest bit of a place in the table
} BitOrder;

// Returns the place in the table of a square with this arrangement of neighbours.
static unsigned place_in(const BitOrder *order, unsigned arrangement, bool counter) {
    const unsigned nine = arrangement | (unsigned)counter << ITSELF;
    unsigned place = 0;
    for (unsigned i = 0; i < order->count; i++)
        place = place << 1 | ((nine >> order->squares[i]) & 1);
    return place;
}

// wolfram = "W" number
static bool read_wolfram(StringReader *reader, Lifelike *rule) {
    static const BitOrder ABOVE = {3, {NW, N, NE}};
    uint64_t number;
    if (!text_is_number(reader->rest, 0, UINT8_MAX, &number) || number % 2)
        return unexpected(reader, "an even number from 0 to 254");
    for (unsigned arrangement = 0; arrangement < ARRANGEMENTS; arrangement++) {
        rule->birth[arrangement] = (number >> place_in(&ABOVE, arrangement, false)) & 1;
        rule->survival[arrangement] = true;
    }
    return true;
}

static const char BASE_64[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static bool bit_of(const char *digits, unsigned place) {
    return ((strchr(BASE_64, digits[place / 6]) - BASE_64) >> (5 - place % 6)) & 1;
}

// Takes so many digits, if only what may end a map comes after them.
static bool take_digits(Text *text, size_t count) {
    Text rest = *text;
    for (size_t i = 0; i < count; i++, text_skip(&rest, 1))
        if (!is_one_of(text_peek(rest), BASE_64))
            return false;
    text_eat(&rest, "==");
    Text states = rest;
    if (rest.length && !(text_eat(&states, "/") && text_holds_only(states, "0123456789")))
        return false;
    *text = rest;
    return true;
}

// map = "MAP" digits ["=="] ["/" states]. Golly turns a hexagon round unless it has states, as a
// History or Super rule has.
static bool read_map(StringReader *reader, Lifelike *rule) {
    static const BitOrder ORDERS[] = {{9, {NW, N, NE, W, ITSELF, E, SW, S, SE}},
                                      {7, {S, SE, W, ITSELF, E, NW, N}},
                                      {5, {N, W, ITSELF, E, S}}};
    static const BitOrder HEXAGON_WITH_STATES = {7, {NW, N, W, ITSELF, E, S, SE}};
    const char *const digits = reader->rest.at;
    const BitOrder *order = ORDERS;
    while (!take_digits(&reader->rest, ((1U << order->count) + 5) / 6))
        if (++order == ORDERS + COUNT_OF(ORDERS))
            return unexpected(reader, "86, 22 or 6 characters of base 64");
    if (eat(reader, "/") && !read_states(reader, rule))
        return false;
    RuleString *string = reader->string;
    if (order->count == HEXAGON_WITH_STATES.count && (string->numbered || string->marking)) {
        order = &HEXAGON_WITH_STATES;
        spell_as_given(string, string->numbered ? "" : "/2");
    }
    rule->around = 0;
    for (unsigned i = 0; i < order->count; i++)
        rule->around |= (1U << order->squares[i]) & AROUND_ALL;
    for (unsigned arrangement = 0; arrangement < ARRANGEMENTS; arrangement++) {
        rule->birth[arrangement] = bit_of(digits, place_in(order, arrangement, false));
        rule->survival[arrangement] = bit_of(digits, place_in(order, arrangement, true));
    }
    return true;
}

// ---- Larger than Life

// Whether the text is five numbers with commas between, as Kellie Evans writes a rule.
static bool is_five_numbers(Text text) {
    for (unsigned i = 0; i < 5; i++)
        if (!text_is_digits(text_trim(text_until(&text, ','))))
            return false;
    return text.length == 0;
}

static bool is_larger_than_life(Text text) {
    if (is_five_numbers(text))
        return true;
    if (!text_eat(&text, "R") || !text_number(&text, &(uint64_t){0}))
        return false;
    return text_has(text, ',') || starts_with_number(text, "B");
}

// Takes a piece, which must come next.
static bool read_piece(StringReader *reader, const char *piece) {
    return eat(reader, piece) || unexpected(reader, quote(text_of(piece)).text);
}

// Takes a number, which must be from `least` to `most`.
static bool read_number(StringReader *reader, const char *what, uint32_t least, uint32_t most,
                        uint32_t *number) {
    Text rest = reader->rest;
    uint64_t value;
    if (!text_number(&rest, &value))
        return unexpected(reader, what);
    if (value < least || value > most)
        return refuse(reader, "%s must be from %" PRIu32 " to the limit of %" PRIu32 ", not %s",
                      what, least, most, quote_number(text_between(reader->rest.at, rest.at)).text);
    *number = (uint32_t)value;
    reader->rest = text_trim(rest);
    return true;
}

// interval = number [(".." | "-" | joint) number], where a joint that is given must be there
static bool read_interval(StringReader *reader, const char *joint, CountSet *set) {
    assert(set->count < INTERVAL_LIMIT);
    Interval *interval = &set->items[set->count++];
    if (!read_number(reader, "a count", 0, INT32_MAX, &interval->least))
        return false;
    interval->most = interval->least;
    if (joint && !read_piece(reader, joint))
        return false;
    if (!joint && !eat(reader, "..") && !eat(reader, "-"))
        return true;
    if (!read_number(reader, "a count", 0, INT32_MAX, &interval->most))
        return false;
    if (interval->most < interval->least)
        return refuse(reader, "the range %" PRIu32 "-%" PRIu32 " does not rise", interval->least,
                      interval->most);
    return true;
}

// intervals = [interval { "," interval }], with the comma that follows them
static bool read_intervals(StringReader *reader, CountSet *set) {
    do {
        if (is_digit(text_peek(reader->rest)) && !read_interval(reader, NULL, set))
            return false;
        if (reader->rest.length > 0 && !read_piece(reader, ","))
            return false;
    } while (set->count > 0 && is_digit(text_peek(reader->rest)));
    return true;
}

// shape = "N" letter
static bool read_shape(StringReader *reader, Ranged *rule) {
    static const char REFUSED[] = "LG@W";
    static const char *const NAMES[] = {"triangular", "Gaussian", "custom", "weighted"};
    if (!read_piece(reader, "N"))
        return false;
    rule->shape = to_upper(text_peek(reader->rest));
    if (is_one_of(rule->shape, REFUSED))
        return refuse(reader, "the %s neighbourhood, \"N%c\", is not supported",
                      NAMES[strchr(REFUSED, rule->shape) - REFUSED], rule->shape);
    if (!is_one_of(rule->shape, RANGED_SHAPES))
        return unexpected(reader, "a neighbourhood, one of \"" RANGED_SHAPES "\"");
    text_skip(&reader->rest, 1);
    return true;
}

// fields = "C" number "," ["M" number ","] "S" intervals "B" intervals [shape]
static bool read_fields(StringReader *reader, Ranged *rule) {
    uint32_t states = 0;
    uint32_t middle = 0;
    if (!read_piece(reader, "C") ||
        !read_number(reader, "the number of states", 0, STATE_LIMIT, &states) ||
        !read_piece(reader, ","))
        return false;
    if (eat(reader, "M") &&
        !(read_number(reader, "\"M\"", 0, 1, &middle) && read_piece(reader, ",")))
        return false;
    rule->states = MAX(states, 2);
    rule->counts_itself = middle;
    return read_piece(reader, "S") && read_intervals(reader, &rule->survival) &&
           read_piece(reader, "B") && read_intervals(reader, &rule->birth) &&
           (reader->rest.length == 0 || read_shape(reader, rule));
}

// Checks that no count is above the size of the neighbourhood.
static bool check_counts(const StringReader *reader, const CountSet *set, uint32_t size) {
    for (unsigned i = 0; i < set->count; i++)
        if (set->items[i].most > size)
            return fail(reader->where, reader->whole.at,
                        "in the rule %s, %" PRIu32 " is too many: the neighbourhood has %" PRIu32
                        " squares",
                        quote(reader->whole).text, set->items[i].most, size);
    return true;
}

// Makes the tables of a rule of range 1.
static void tabulate_ranged(const Ranged *ranged, Lifelike *rule) {
    unsigned seen = 0;
    for (Neighbour i = 0; i < NEIGHBOURS; i++) {
        const int place = (int)neighbour_place(i);
        seen |= (unsigned)ranged_sees(ranged, place % 3 - 1, place / 3 - 1) << i;
    }
    rule->states = ranged->states;
    for (unsigned arrangement = 0; arrangement < ARRANGEMENTS; arrangement++) {
        const unsigned count = bits_count(arrangement & seen);
        rule->birth[arrangement] = ranged_next(ranged, STATE_EMPTY, count) == 1;
        rule->survival[arrangement] = ranged_next(ranged, 1, count + ranged->counts_itself) == 1;
    }
}

// ranged = "R" number "," fields | "R" number "B" interval "S" interval
//        | number "," interval "," interval
static bool read_ranged(StringReader *reader, RuleString *string) {
    Ranged *rule = &string->ranged;
    *rule = (Ranged){.shape = 'M', .counts_itself = true, .states = 2};
    const bool lettered = eat(reader, "R");
    uint32_t range;
    bool read = read_number(reader, "the range", 1, RANGE_LIMIT, &range);
    if (read && !lettered)
        read = eat(reader, ",") && read_interval(reader, ",", &rule->birth) && eat(reader, ",") &&
               read_interval(reader, ",", &rule->survival);
    else if (read && eat(reader, "B"))
        read = read_interval(reader, "t", &rule->birth) && read_piece(reader, "s") &&
               read_interval(reader, "t", &rule->survival);
    else if (read)
        read = read_piece(reader, ",") && read_fields(reader, rule);
    if (!read)
        return false;
    if (reader->rest.length > 0)
        return unexpected(reader, "nothing more");
    rule->range = (int)range;
    const uint32_t size = ranged_size(rule);
    string->numbered = rule->states > 2;
    if (range == 1)
        tabulate_ranged(rule, &string->rule);
    return check_counts(reader, &rule->survival, size) && check_counts(reader, &rule->birth, size);
}

// ---- Any string

static bool check_length(Text text, int limit, const Place *where) {
    if (text.length <= (size_t)limit)
        return true;
    return fail(where, text.at, "the rule %s is too long: the limit is %d characters",
                quote(text).text, limit);
}

// Takes a word off the end of a text that has more than that.
static bool cut_ending(Text *text, const char *ending) {
    return text->length > strlen(ending) && text_cut(text, ending);
}

static bool read_stem(StringReader *reader, RuleString *string) {
    if (is_larger_than_life(reader->rest))
        return check_length(reader->whole, SPELLING_LIMIT, reader->where) &&
               read_ranged(reader, string);
    const bool is_map = text_eat(&reader->rest, "MAP");
    if (!is_map && !starts_with_number(reader->rest, "W"))
        return read_counted(reader, &string->rule);
    spell_as_given(string, "");
    if (is_map)
        return read_map(reader, &string->rule);
    text_eat(&reader->rest, "W");
    return read_wolfram(reader, &string->rule);
}

// string = (counted | wolfram | map | ranged) [marking] | "Life" marking
bool rule_string_parse(Text text, const Place *where, RuleString *string) {
    *string = (RuleString){{.states = 2, .around = AROUND_ALL}, .stem = text};
    if (cut_ending(&string->stem, "History"))
        string->marking = MARKING_HISTORY;
    else if (cut_ending(&string->stem, "Super"))
        string->marking = MARKING_SUPER;
    if (cut_ending(&(Text){text.at, text.length}, "Investigator"))
        return fail(where, text.at, "the rule %s is not supported: no Investigator rule is",
                    quote(text).text);
    const bool is_life = string->marking && text_is(string->stem, "Life");
    StringReader reader = {text, is_life ? text_of(LIFE_RULE) : string->stem, where, string};
    if (!read_stem(&reader, string))
        return false;
    if ((*string->spelling.text || string->marking) &&
        !check_length(text, RULE_LENGTH_LIMIT, where))
        return false;
    if (string->marking && string->ranged.range > 1)
        return fail(where, text_end(string->stem),
                    "in the rule %s, only a range of 1 can have a history", quote(text).text);
    if (string->marking && (string->rule.states > 2 || string->rule.birth[0]))
        return fail(where, text_end(string->stem),
                    "in the rule %s, only two states without \"B0\" can have a history",
                    quote(text).text);
    return true;
}

bool rule_string_intended(Text text) {
    Text rest = text;
    if ((text_eat(&rest, "W") && text_is_digits(rest)) || is_larger_than_life(text) ||
        (text.length > 3 && strncmp(text.at, "MAP", 3) == 0))
        return true;
    rest = text;
    if (cut_ending(&rest, "Investigator"))
        return true;
    if (text_eat(&rest, "G") && text_number(&rest, &(uint64_t){0}))
        text = rest;
    if (!text_eat(&text, "B") && !text_eat(&text, "S") && !text_has(text, '/'))
        return false;
    text_eat(&text, "/");
    return !text_has(text, '.') &&
           (is_digit(text_peek(text)) || (text.length > 1 && is_digit(text.at[1]) &&
                                          is_one_of(to_upper(text_peek(text)), "BS/")));
}

// ---- From a law to a string

static void append(Phrase *list, char c) {
    *list = phrase("%s%c", list->text, c);
}

// Lists the counts at which a table is true. Returns false if they do not say it all.
static bool list_counts(const bool table[ARRANGEMENTS], unsigned around, Phrase *list) {
    Counts counts;
    const bool possible = lifelike_counts(table, around, &counts);
    *list = (Phrase){""};
    for (unsigned n = 0; n <= NEIGHBOURS; n++)
        if ((counts >> n) & 1)
            append(list, (char)('0' + n));
    return possible;
}

// Lists the counts with their isotropic letters, or with those left out if they are fewer. Returns
// false if the table tells an arrangement from one of its rotations or reflections.
static bool list_letters(const bool table[ARRANGEMENTS], Phrase *list) {
    // For each count, a bit for each letter of the alphabet that is out, and that is in.
    uint32_t letters[NEIGHBOURS + 1][2] = {{0}};
    for (unsigned arrangement = 0; arrangement < ARRANGEMENTS; arrangement++)
        letters[bits_count(arrangement)][table[arrangement]] |=
            letter_bit(isotropic_letter(AROUND_ALL, arrangement));
    *list = (Phrase){""};
    for (unsigned n = 0; n <= NEIGHBOURS; n++) {
        const uint32_t out = letters[n][false];
        const uint32_t in = letters[n][true];
        if (in & out)
            return false;
        if (in)
            append(list, (char)('0' + n));
        const bool negated = bits_count(out) < bits_count(in);
        if (negated && out)
            append(list, '-');
        for (uint32_t rest = negated ? out : in; rest; rest &= rest - 1)
            append(list, (char)('a' + bits_lowest(rest)));
    }
    return true;
}

// Lists the births and survivals in the simplest notation that can say them. Returns the rule's
// last letter, or NULL if none can.
static const char *list_both(const Lifelike *rule, Phrase *birth, Phrase *survival) {
    static const struct {
        unsigned around;
        const char *letter;
    } KINDS[] = {{AROUND_ALL, ""}, {AROUND_V, "V"}, {AROUND_H, "H"}};
    for (size_t i = 0; i < COUNT_OF(KINDS); i++)
        if (list_counts(rule->birth, KINDS[i].around, birth) &&
            list_counts(rule->survival, KINDS[i].around, survival))
            return KINDS[i].letter;
    return list_letters(rule->birth, birth) && list_letters(rule->survival, survival) ? "" : NULL;
}

bool rule_string_of(const Law *law, Phrase *string) {
    Lifelike rule;
    Phrase birth;
    Phrase survival;
    const char *last = lifelike_from_law(law, &rule) ? list_both(&rule, &birth, &survival) : NULL;
    if (last && rule.states == 2)
        *string = phrase("B%s/S%s%s", birth.text, survival.text, last);
    else if (last)
        *string = phrase("%s/%s/%u%s", survival.text, birth.text, rule.states, last);
    return last != NULL;
}
