// The table of formats, telling them apart, and what their writers share.
//
// Each format is asked about the lines up to the first that is no comment, and the surest claim
// wins. Unless a header or a comment has settled it, the formats that show in no one line may then
// read ahead. What nobody claims is a coordinate list.
#include "rules/formats/format.h"

#include <inttypes.h>
#include <stdarg.h>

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
        return text_cut(&line, "@!");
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

// ---- Writing

void output_text(Output *out, Text text) {
    out->bytes += text.length;
    if (out->file)
        fwrite(text.at, 1, text.length, out->file);
}

void output_string(Output *out, const char *string) {
    output_text(out, text_of(string));
}

void output_repeat(Output *out, char c, int64_t count) {
    out->bytes += (uint64_t)count;
    while (out->file && !output_is_too_long(out) && count-- > 0)
        putc_unlocked(c, out->file);
}

void output_format(Output *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length =
        out->file ? vfprintf(out->file, format, arguments) : vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    out->bytes += (uint64_t)MAX(length, 0);
}

bool buffer_add_escaped(Buffer *buffer, Text text) {
    bool added = true;
    while (added && text.length) {
        const Text character = text_character(&text);
        if (!text_has_controls(character) || is_one_of(*character.at, "\t\n")) {
            added = buffer_add(buffer, character);
            continue;
        }
        char escaped[ESCAPE_SIZE];
        for (size_t i = 0; added && i < character.length; i++)
            added = buffer_add(buffer, (Text){escaped, quote_byte(character.at[i], escaped)});
    }
    return added;
}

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

// ---- Writing notes

// Copies a note's line, with brackets round each word of a LifeViewer script that places counters.
static bool add_note(Buffer *copy, Text note, ViewerScript *script, bool stream) {
    bool (*const add)(Buffer *, Text) = stream ? buffer_add_escaped : buffer_add;
    Text rest = text_after(note, 1);
    for (Text word; viewer_find_placing(script, &rest, &word); note = rest)
        if (!add(copy, text_between(note.at, word.at)) ||
            !add(copy, text_of(phrase("(%.*s)", (int)word.length, word.at).text)))
            return false;
    return add(copy, note) && buffer_add(copy, text_of("\n"));
}

bool notes_for_saving(Buffer *copy, Text notes, uint64_t generation, bool stream,
                      const Place *where) {
    for (ViewerScript script = {0}; notes.length;) {
        const Text line = text_until(&notes, '\n');
        if (generation > 0 && note_tells_generation(text_after(line, 1)))
            continue;
        if (!check_memory(add_note(copy, line, &script, stream), where))
            return false;
    }
    const Phrase note = phrase(GENERATION_NOTE "%" PRIu64, generation);
    return notes_add(copy, NOTE_COMMENT, text_of(generation > 0 ? note.text : ""), where);
}

// Takes as much of a note as fits in `room` bytes: whole words if it can, else whole characters.
static Text take_line(Text *note, size_t room) {
    size_t length = note->length;
    if (length > room) {
        for (length = room; length > 0 && note->at[length] != ' ';)
            length--;
        if (length == 0)
            for (length = room; length > room / 2 && is_continuation(note->at[length]);)
                length--;
    }
    const Text line = text_trim((Text){note->at, length});
    text_skip(note, length);
    text_skip_blanks(note);
    return line;
}

// Writes one comment, with brackets round what would be read as an edge or a rule.
static void write_line(Output *out, const char *prefix, Text line, bool for_spreadsheet) {
    Text name;
    Edge edge;
    const bool sets_edge = edge_in_comment(line, &name) && edge_parse(name, SILENTLY, &edge);
    const bool sets_laws =
        *prefix == '!' && (text_starts(line, RULE_KEY) || text_starts(line, RULE_FILE_KEY));
    output_string(out, prefix);
    output_string(out, sets_laws ? "(" : "");
    if (sets_edge) { // in brackets it does not
        output_string(out, "(edge: ");
        line = name;
    }
    for (size_t i = 0; i < line.length; i++) {
        const char c = line.at[i];
        if (for_spreadsheet && i > 0 && is_one_of(line.at[i - 1], ",;") && is_one_of(c, "=+-@\""))
            output_string(out, " ");
        output_repeat(out, c, 1);
    }
    output_string(out, sets_edge || sets_laws ? ")\n" : "\n");
}

void notes_write(Output *out, Text notes, NoteStyle style) {
    for (NoteKind kind; notes.length;) {
        Text note = notes_take(&notes, &kind);
        if (kind == NOTE_AFTERWORD && style.without_afterwords)
            continue;
        for (const char *prefix = style.prefixes[MIN(kind, NOTE_COMMENT)]; note.length;
             prefix = style.prefixes[NOTE_COMMENT]) {
            const size_t room = style.width ? style.width - strlen(prefix) : SIZE_MAX;
            write_line(out, prefix, take_line(&note, room), style.for_spreadsheet);
        }
    }
}
