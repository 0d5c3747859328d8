#include "rules/formats/format.h"

#include <inttypes.h>

#include "rules/formats/suffix.h"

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

// A place such as "1k1h@!", or a row with counts such as "3.2O".
static bool is_dblife(Text line) {
    if (text_holds_only(line, "0123456789-kh@!"))
        return line.length >= 2 && memcmp(text_end(line) - 2, "@!", 2) == 0;
    return text_holds_only(line, "0123456789.O*") && !text_holds_only(line, "01.O*") &&
           !text_holds_only(line, "0123456789.") && text_first_word(line).length == line.length &&
           memchr(line.at, '.', line.length);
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

// What no other format claims is a coordinate list.
static const Format *read_until_known(Source *source) {
    const Format *best = &COORDS_FORMAT;
    Claim highest = CLAIM_LOOKS;
    for (Text line; source_line(source, &line);) {
        line = text_trim(line);
        if (line.length == 0)
            continue;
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

Phrase saving_suffix(const Saving *saving) {
    return saving->without_board ? (Phrase){""} : suffix_of(world_topology(saving->world));
}

static bool plays_b0_as_written(const World *world) {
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

// Without a suffix, B0 would open on the plane.
void saving_write_rule(Output *out, const Saving *saving, const char *key, const char *comment) {
    if (plays_b0_as_written(saving->world))
        output_format(out, "%s%s%s\n%s" B0_COMMENT "\n", key, saving->rule,
                      saving_suffix(saving).text, comment);
    else if (strcmp(saving->rule, LIFE_RULE) != 0)
        output_format(out, "%s%s\n", key, saving->rule);
}
