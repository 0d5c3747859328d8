// The table of formats, telling them apart, and what their writers share.
//
// Each format is asked about the lines up to the first that is no comment, and the surest claim
// wins. Unless a header or a comment has settled it, the formats that show in no one line may then
// read ahead. What nobody claims is a coordinate list.
#include "rules/formats/format.h"

#include <inttypes.h>

const Format *const FORMATS[] = {
    &PBM_FORMAT,
    &RLE_FORMAT,
    &PLAINTEXT_FORMAT,
    &LIFE_105_FORMAT,
    &LIFE_106_FORMAT,
    &GRID_FORMAT,
    &WORLD_FORMAT,
    &COORDS_FORMAT,
    &MACROCELL_FORMAT,
    &MCELL_FORMAT,
    &CODE_FORMAT,
    &GIF_FORMAT,
    NULL,
};

// Whether a line is of a dblife picture: a place such as "1k1h@!", or a row such as "3.2O".
static bool is_dblife(Text line) {
    if (text_holds_only(line, "0123456789-kh@!"))
        return !is_comment_line(line) && text_cut(&line, "@!");
    return text_holds_only(line, "0123456789.O*") && !text_holds_only(line, "01.O*") &&
           !text_holds_only(line, "0123456789.") && text_is_one_word(line) && text_has(line, '.');
}

// Refuses a line that declares a format which we do not read.
static bool check_supported(Text line, const Place *where) {
    if (rule_file_starts(line))
        return fail(where, line.at,
                    "this is a rule file, with laws but no pattern: give it with \"--rule\"");
    if (is_dblife(line))
        return fail(where, line.at, "this is a dblife picture: have Golly save it as RLE");
    if (!text_eat(&line, "#Life"))
        return true;
    const Text version = text_word(&line);
    if (is_digit(text_peek(version)) && !text_is(version, "1.05") && !text_is(version, "1.06"))
        return fail(where, version.at, "expected Life 1.05 or 1.06, found version %s",
                    quote(version).text);
    return true;
}

// Returns the format of a source that is held, or NULL if it is refused.
static const Format *read_until_known(Source *source) {
    const Format *best = &COORDS_FORMAT;
    Claim highest = CLAIM_LOOKS;
    for (Text line; source_filled_line(source, &line);) {
        if (!check_supported(line, &source->place))
            return NULL;
        for (const Format *const *format = FORMATS; *format; format++) {
            const Claim claim = (*format)->detect ? (*format)->detect(line) : CLAIM_NONE;
            if (claim >= highest) {
                highest = claim;
                best = *format;
            }
        }
        if (!is_comment_line(line))
            break;
    }
    for (const Format *const *format = FORMATS; *format && highest == CLAIM_LOOKS; format++) {
        source_look_again(source);
        if ((*format)->recognise && (*format)->recognise(source))
            return *format;
    }
    return best;
}

const Format *format_detect(Source *source) {
    source_hold(source);
    const Format *format = read_until_known(source);
    source_rewind(source);
    return source->failed ? NULL : format;
}

const Format *format_named(Text name, const Place *where) {
    Nearest nearest = nearest_to(name);
    Phrase known = {""};
    for (const Format *const *format = FORMATS; *format; format++) {
        if (!(*format)->name)
            continue;
        if (text_is(name, (*format)->name))
            return *format;
        nearest_offer(&nearest, text_of((*format)->name));
        known = phrase_append(known, " or ", (*format)->name);
    }
    complain(where, name.at, "the format is %s, not %s%s", known.text, quote(name).text,
             nearest_hint(nearest).text);
    return NULL;
}

const Format *format_for_path(const char *path, const Place *where) {
    const Text name = text_of(path);
    const bool standard =
        text_is(name, "-") || text_is(name, "/dev/stdout") || text_is(name, "/dev/stderr");
    const char *dot = standard ? ".rle" : strrchr(path, '.');
    Phrase known = {""};
    for (const Format *const *format = FORMATS; *format; format++) {
        const char *const *extensions = (*format)->extensions;
        for (size_t i = 0; dot && i < COUNT_OF((*format)->extensions); i++)
            if (extensions[i] && text_is(text_of(dot), extensions[i]))
                return *format;
        if (extensions[0])
            known = phrase_append(known, " or ", extensions[0]);
    }
    complain(where, NULL, "%s names no format: end it in %s", quote_path(path).text, known.text);
    return NULL;
}

// ---- How Golly's formats tell the board

Phrase saving_suffix(const Saving *saving) {
    return saving->without_board ? (Phrase){""} : suffix_of(world_topology(saving->world));
}

bool plays_b0_as_written(const World *world) {
    return !edge_is_open(world->edge) && law_fills_empty(world->law) && law_states(world->law) == 2;
}

void saving_write_edge(Output *out, const Saving *saving, Point origin) {
    const World *world = saving->world;
    const Edge edge = edge_is_open(world->edge) ? EDGE_ENDLESS : world->edge;
    if (plays_b0_as_written(world))
        output_string(out, "#C " B0_COMMENT "\n");
    if (!saving->without_board && (edge == EDGE_STOP || edge == EDGE_ENDLESS))
        output_format(out, "#C edge: %s\n#C board: %s at %" PRId64 ",%" PRId64 "\n",
                      edge_name(edge), size_text(board_size(world->board)).text, origin.row + 1,
                      origin.column + 1);
}
