// Run-length encoding, with two states or more, as Golly reads and writes it: comments, a header,
// and then runs such as "3o", with "$" after a row and "!" at the end.
//
// The reader passes over the text three times: to find the header among whatever stands round it,
// to find a rule that follows the cells, and then to read them.
#include <assert.h>
#include <inttypes.h>
#include <limits.h>

#include "rules/formats/format.h"
#include "rules/formats/rle_header.h"

enum { LINE_LIMIT = 70 };

// Claims a header, or a line of runs. Old RLE files have the "#P" of Life 1.05 too, and their
// header settles the matter.
static Claim detect_rle(Text line) {
    line = rle_unquoted(line);
    if (rle_is_header(line))
        return CLAIM_HEADER;
    return rle_is_runs(line) ? CLAIM_LOOKS : CLAIM_NONE;
}

static bool recognise_rle(Source *source) {
    return rle_find_header(source) > 0;
}

// ---- Reading the cells

// From one byte to the next, read_short_runs carries the length that a letter would have, with
// two flags above it. A byte takes some of those bits as its own length: a letter the length, a
// digit AFTER_DIGIT, and any other byte ALWAYS. Either flag is too long for a patch, and so ends
// the loop.
enum { LENGTH = PATCH_WIDTH - 1, AFTER_DIGIT = PATCH_WIDTH, ALWAYS = 2 * PATCH_WIDTH };

typedef struct {
    uint8_t takes;
    uint8_t leaves;
    uint16_t state;
} ByteMeaning;

typedef struct {
    Pattern *pattern;
    const Place *where;
    unsigned states;
    ByteMeaning meanings[UCHAR_MAX + 1];
    uint64_t count; // the digits since the last letter, or 0
    bool finished;
    uint32_t header_line;   // or 0
    bool quoted;            // whether that has ">" or a backtick before it
    uint32_t rule_lines[2]; // the first and last of the rule that follows the cells, or 0
    LifeViewerScript script;
    Place placing; // of the first command of that which places counters, if any
    Text unvetted; // the cells of this line, until they are known not to be prose
    bool has_odd_counters;
    bool warned_of_capital;
    bool warned_of_second; // pattern

    // Squares are gathered a patch at a time: `used` of them so far, from `at`, a mask a state.
    Point at;
    uint64_t used;
    uint64_t gathered[STATE_LIMIT];
} RleReader;

// Adds the gathered patch to the pattern, and starts the next.
static bool flush(RleReader *reader) {
    if (MAX(reader->at.row, reader->at.column) > COORDINATE_LIMIT)
        return fail(reader->where, NULL,
                    "the pattern is too large for RLE: the limit is 10^18 across");
    for (unsigned state = 1; state < reader->states; state++) {
        const uint64_t bits = reader->gathered[state];
        reader->gathered[state] = 0;
        if (bits && !pattern_add(reader->pattern, reader->at, bits, (State)state, 1, reader->where))
            return false;
    }
    reader->at.column += (int64_t)reader->used;
    reader->used = 0;
    return true;
}

static uint64_t take_count(RleReader *reader) {
    const uint64_t count = MAX(reader->count, 1);
    reader->count = 0;
    return count;
}

// Adds a run as long as the count: the end of this patch, any whole ones, and the start of another.
static bool add_run(RleReader *reader, State state) {
    uint64_t length = take_count(reader);
    if (reader->used + length >= PATCH_WIDTH) {
        reader->gathered[state] |= UINT64_MAX << reader->used;
        length -= PATCH_WIDTH - reader->used;
        reader->used = PATCH_WIDTH;
        const uint64_t patches = length / PATCH_WIDTH;
        if (!flush(reader))
            return false;
        if (patches && state != STATE_EMPTY &&
            !pattern_add(reader->pattern, reader->at, UINT64_MAX, state, patches, reader->where))
            return false;
        reader->at.column += (int64_t)(patches * PATCH_WIDTH);
        length %= PATCH_WIDTH;
    }
    reader->gathered[state] |= bits_below(length) << reader->used;
    reader->used += length;
    return true;
}

// Reads the plain letters, with counts of one digit, that stay within this patch. Nearly all of a
// large file is such. In a random soup no processor can guess whether a digit or a letter comes
// next, so this loop does not branch on it, and leaves everything else to read_item.
static void read_short_runs(RleReader *reader, Text *line) {
    if (reader->count > LENGTH)
        return;
    uint64_t carried = ALWAYS | (reader->count ? AFTER_DIGIT | reader->count : 1);
    uint64_t used = reader->used;
    assert(used < PATCH_WIDTH);
    uint64_t first_free = UINT64_C(1) << used;
    const char *at = line->at;
    for (const char *const end = text_end(*line); at < end; at++) {
        const ByteMeaning *meaning = &reader->meanings[(unsigned char)*at];
        const uint64_t reach = used + (carried & meaning->takes);
        if (reach >= PATCH_WIDTH)
            break;
        reader->gathered[meaning->state] |= (UINT64_C(1) << reach) - first_free;
        first_free = UINT64_C(1) << reach;
        used = reach;
        carried = meaning->leaves;
    }
    reader->count = carried & AFTER_DIGIT ? carried & LENGTH : 0;
    reader->used = used;
    *line = text_between(at, text_end(*line));
}

// Reads digits into the count, which the end of a line may cut in two.
static bool read_digits(RleReader *reader, Text *line) {
    const char *const start = line->at;
    for (; is_digit(text_peek(*line)); text_skip(line, 1)) {
        reader->count = reader->count * 10 + (uint64_t)(*line->at - '0');
        if (reader->count > COORDINATE_LIMIT)
            return fail(reader->where, start, "this count is too large: the limit is 10^18");
    }
    if (reader->count == 0)
        return fail(reader->where, start, "a run cannot have a count of 0");
    return true;
}

static bool add_state(RleReader *reader, unsigned number, const char *at) {
    State state;
    if (!pattern_state(reader->pattern, number, reader->states, reader->where, at, &state))
        return false;
    pattern_note_numbered(reader->pattern);
    return add_run(reader, state);
}

// Whether a line is words, which would read as cells since any letter may be a counter. They give
// themselves away by letters that no program writes, the more so with spaces between them and no
// "$", or where such a letter is `unexpected`, since rows have gone before without one.
static bool is_prose(Text line, bool unexpected) {
    line = text_until(&line, '!');
    uint32_t odd_letters = 0;
    bool spaced = false;
    for (size_t i = 0; i < line.length; i++) {
        const char c = line.at[i];
        if (is_letter(c) && !is_one_of(c, "boxyzAOXYZ"))
            odd_letters |= 1U << (to_lower(c) - 'a');
        spaced |= c == ' ' && i > 0 && is_letter(line.at[i - 1]);
    }
    const unsigned kinds = bits_count(odd_letters);
    if (text_has(line, '$'))
        return spaced && kinds >= 3;
    return kinds >= (spaced || unexpected ? 1 : 2);
}

// Adds a run of an unusual letter, unless its line is prose. With two states, any but "b" is a
// counter.
static bool add_odd_counter(RleReader *reader, const char *letter) {
    const Place *where = reader->where;
    const Text line = reader->unvetted;
    if (line.length &&
        is_prose(line, reader->at.row > 0 && !reader->has_odd_counters && !is_digit(*line.at)))
        return fail(where, line.at, "expected runs of cells, or \"!\" before prose, found %s",
                    quote(line).text);
    reader->unvetted.length = 0;
    reader->has_odd_counters = true;
    if (*letter == 'B' && !reader->warned_of_capital) {
        warn(where, letter, "\"B\" is read as a counter: with two states, only \"b\" is empty");
        reader->warned_of_capital = true;
    }
    return add_run(reader, 1);
}

// letter = "b" | "." | "o" | ["p".."y"] "A".."X"
static bool read_letter(RleReader *reader, Text *line) {
    const Text start = *line;
    const char first = *text_character(line).at;
    if (first == 'b' || first == '.')
        return add_run(reader, STATE_EMPTY);
    if (first == 'o')
        return add_run(reader, 1);
    if (is_letter(first) && reader->states == 2 && !reader->pattern->marking)
        return add_odd_counter(reader, start.at);
    const unsigned high = first >= 'p' && first <= 'y' ? (unsigned)(first - 'p' + 1) : 0;
    char low = first;
    if (high)
        low = text_peek(text_character(line));
    if (low < 'A' || low > 'X')
        return fail(reader->where, start.at,
                    "expected a count, a state's letter, \"$\" or \"!\", found %s",
                    quote(start).text);
    return add_state(reader, high * STATE_LETTERS + (unsigned)(low - 'A' + 1), start.at);
}

// Notes the first command of a LifeViewer script that places counters.
static void note_lifeviewer_script(RleReader *reader, Text comment) {
    Text command;
    if (!reader->placing.line && lifeviewer_find_placing(&reader->script, &comment, &command))
        reader->placing = place_kept(reader->where, command.at);
}

static bool add_afterword(RleReader *reader, Text text) {
    note_lifeviewer_script(reader, text);
    return notes_add(&reader->pattern->notes, NOTE_AFTERWORD, text, reader->where);
}

// Reads blanks, a count, a letter, "$" or "!". Markdown has a backslash before the last two.
static bool read_item(RleReader *reader, Text *line) {
    text_skip(line, text_starts(*line, "\\$") || text_starts(*line, "\\!"));
    if (text_blank(*line)) {
        text_skip_blanks(line);
        if (reader->count > 0 && is_digit(text_peek(*line)))
            return fail(reader->where, line->at, "a space cuts this count in two");
        return true;
    }
    if (is_digit(*line->at))
        return read_digits(reader, line);
    if (text_eat(line, "$")) {
        const bool flushed = flush(reader);
        reader->at = (Point){reader->at.row + (int64_t)take_count(reader), 0};
        return flushed;
    }
    if (!text_eat(line, "!"))
        return read_letter(reader, line);
    reader->finished = true;
    while (text_peek(*line) == '`')
        text_skip(line, 1);
    return add_afterword(reader, *line);
}

static bool read_body_line(RleReader *reader, Text line) {
    reader->unvetted = line;
    while (line.length && !reader->finished) {
        read_short_runs(reader, &line);
        if (line.length && !read_item(reader, &line))
            return false;
    }
    return true;
}

static ByteMeaning letter_for(State state) {
    return (ByteMeaning){LENGTH, ALWAYS | 1, state};
}

// Fills the table for read_short_runs, once the rule is known.
static void learn_meanings(RleReader *reader) {
    const Pattern *pattern = reader->pattern;
    reader->states = pattern_states(pattern);
    for (size_t byte = 0; byte < COUNT_OF(reader->meanings); byte++)
        reader->meanings[byte] = (ByteMeaning){.takes = ALWAYS};
    for (uint8_t digit = 1; digit <= 9; digit++)
        reader->meanings['0' + digit] = (ByteMeaning){AFTER_DIGIT, ALWAYS | AFTER_DIGIT | digit, 0};
    reader->meanings['b'] = reader->meanings['.'] = letter_for(STATE_EMPTY);
    reader->meanings['o'] = letter_for(1);
    for (State state = 1; pattern->law && state < reader->states && state <= STATE_LETTERS; state++)
        reader->meanings['A' + state - 1] = letter_for(state);
}

static bool in_body(const RleReader *reader) {
    return reader->states > 0;
}

// Reads text that stands before the header, all of which is comment.
static bool read_preface(RleReader *reader, Text text) {
    Pattern *pattern = reader->pattern;
    note_lifeviewer_script(reader, text);
    if (!is_comment_line(text))
        return notes_add(&pattern->notes, NOTE_COMMENT, text, reader->where);
    return (reader->where->line == reader->header_line ? rle_read_comments : comment_read)(
        pattern, text, reader->where);
}

// Returns the part of the header's line from "x =" on.
static Text header_in(Text line) {
    return rle_is_header(line) ? line : rle_header_within(line);
}

// Reads the header and any comments before it on its line, and leaves any cells after it.
static bool read_header_line(RleReader *reader, Text *line) {
    Text header = header_in(*line);
    if (!read_preface(reader, rle_unquoted(text_between(line->at, header.at))))
        return false;
    *line = rle_take_cells(&header);
    return rle_read_header(reader->pattern, rle_unquoted(header), reader->where);
}

// Reads a line when no cells have come yet: a comment, the header, or the first of them.
static bool read_early_line(RleReader *reader, Text line) {
    if (reader->where->line == reader->header_line) {
        if (!read_header_line(reader, &line))
            return false;
    } else if (reader->where->line < reader->header_line ||
               (is_comment_line(line) && (*line.at != '!' || !reader->header_line))) {
        return read_preface(reader, line);
    }
    if (line.length == 0)
        return true;
    learn_meanings(reader);
    return read_body_line(reader, line);
}

static bool read_line(RleReader *reader, Text whole) {
    const Text line = rle_unquoted(whole);
    if (!in_body(reader)) {
        reader->quoted = line.at != text_trim(whole).at;
        return read_early_line(reader, line);
    }
    if (is_rule_line(line))
        return fail(reader->where, line.at, "the rule must come before the cells");
    if (text_peek(line) != '#')
        return read_body_line(reader, line);
    note_lifeviewer_script(reader, line);
    return true;
}

// Checks a file that ends without "!". Some whole files do, but so does every one that was cut
// short.
static bool check_open_end(const RleReader *reader) {
    const int64_t rows = reader->at.row + in_body(reader);
    const int64_t stated = reader->pattern->stated_size.rows;
    if (reader->count > 0)
        return fail(reader->where, NULL,
                    "the file is cut short: it ends with a count, and no \"!\"");
    if (rows < stated)
        warn(reader->where, NULL,
             "the file may be cut short: it has no \"!\", and %" PRId64 " of its %" PRId64 " rows",
             rows, stated);
    return true;
}

// ---- What follows the cells

// Returns the name on a line such as "@RULE Spread", or an empty one on any other.
static Text rule_heading(Text line) {
    return text_is(text_word(&line), "@RULE") ? text_first_word(line) : text_of("");
}

// Reads up to the cells, and gives the name of their rule. It is empty if that is a rule string.
static Phrase find_rule_name(const RleReader *reader, Source *source) {
    Phrase name = {""};
    for (Text line; source_line(source, &line);) {
        line = rle_unquoted(line);
        const bool is_preface = !reader->header_line && (!line.length || is_comment_line(line));
        Text rule = text_of("");
        if (source->place.line == reader->header_line) {
            Text header = header_in(line);
            rle_take_cells(&header);
            rule = rle_rule_of(header);
        } else if (is_rule_line(line)) {
            text_word(&line);
            rule = rule_without_suffix(line);
        }
        if (rule.length)
            name = rule_is_string(rule_without_remark(rule)) ? (Phrase){""} : phrase_of(rule);
        if (source->place.line >= reader->header_line && !is_preface)
            break;
    }
    return name;
}

// Gathers the lines from "@RULE name" to the next such line, or the end of their fence, their
// quotation or the text. A fence shows as a line that is left out.
static bool gather_rule(RleReader *reader, Source *source, Text name, Buffer *rule) {
    uint32_t *const lines = reader->rule_lines;
    bool quoted = false;
    for (Text whole; source_line(source, &whole);) {
        const Text line = rle_unquoted(whole);
        const bool marked = text_peek(text_trim(whole)) == '>';
        quoted = lines[0] ? quoted : marked;
        if (lines[0] && (rule_heading(line).length || source->place.line > lines[1] + 1 ||
                         (quoted && !marked && line.length)))
            break;
        if (!lines[0] && !text_equals(rule_heading(line), name))
            continue;
        lines[1] = source->place.line;
        lines[0] = lines[0] ? lines[0] : lines[1];
        if (!check_memory(buffer_add_line(rule, line), &source->place))
            return false;
    }
    return !source->failed;
}

// Reads ahead for the text of the rule that the header names, since the cells need their laws.
static bool find_inline_rule(RleReader *reader, Source *source) {
    const Phrase name = find_rule_name(reader, source);
    Buffer text = {0};
    Source rule;
    bool read = !*name.text || gather_rule(reader, source, text_of(name.text), &text);
    RuleSearch search = RULE_UNKNOWN;
    if (read && text.length) {
        read = source_from_part(&rule, source->name, buffer_text(&text), reader->rule_lines[0] - 1,
                                &source->file);
        if (read)
            search = rule_file_read_inline(&rule, text_of(name.text), &reader->pattern->inline_law);
        source_close(&rule);
    }
    buffer_free(&text);
    if (search != RULE_FOUND)
        reader->rule_lines[1] = 0;
    return read && search != RULE_UNREADABLE;
}

// Keeps a line after the "!" as a note, unless it is part of the pattern's own rule.
static bool read_afterword(RleReader *reader, Text line) {
    const Pattern *pattern = reader->pattern;
    const uint32_t number = reader->where->line;
    line = reader->quoted ? rle_unquoted(line) : line;
    if (number >= reader->rule_lines[0] && number <= reader->rule_lines[1])
        return true;
    const Text name = rule_heading(line);
    if (name.length && !pattern->law && !pattern->fallback)
        return fail(reader->where, name.at,
                    "the header names no rule: to play this one, give it \"rule = %.*s\"",
                    (int)MIN(name.length, QUOTE_LIMIT), name.at);
    const Text cells = text_trim(line);
    if (!reader->warned_of_second &&
        (rle_is_header(cells) || (rle_is_runs(cells) && text_has(cells, '!')))) {
        warn(reader->where, NULL,
             "a second pattern starts here, and is not played: \"--each\" plays them all");
        reader->warned_of_second = true;
    }
    return add_afterword(reader, line);
}

// Keeps what follows the "!" as notes. The pattern is whole, so that may be anything, and may even
// fail to be read.
static bool read_afterwords(RleReader *reader, Source *source) {
    Listener *const listener = source->file.listener;
    bool read = true;
    source->file.listener = NULL;
    for (Text line; read && source_line(source, &line);)
        read = read_afterword(reader, line);
    source->file.listener = listener;
    return read;
}

// Refuses a pattern whose script places counters, unless we saved it: then it is the whole board.
static bool check_lifeviewer_script(const RleReader *reader) {
    const Pattern *pattern = reader->pattern;
    if (!reader->placing.line || pattern->comment_edge != EDGE_NONE ||
        notes_tell_generation(buffer_text(&pattern->notes)))
        return true;
    return lifeviewer_refuse(&reader->placing, NULL);
}

static bool read_rle(Source *source, Pattern *pattern) {
    RleReader reader = {.pattern = pattern, .where = &source->place};
    source_hold(source);
    reader.header_line = rle_find_header(source);
    source_look_again(source);
    if (!find_inline_rule(&reader, source))
        return false;
    source_rewind(source);
    for (Text line; !reader.finished && source_line(source, &line);)
        if (!read_line(&reader, line))
            return false;
    if (source->failed || (!reader.finished && !check_open_end(&reader)))
        return false;
    return flush(&reader) && read_afterwords(&reader, source) && check_lifeviewer_script(&reader);
}

// ---- Writing

typedef struct {
    Output *out;
    bool two_states;
    char line[LINE_LIMIT + 1];
    size_t length;
} RleWriter;

static void end_line(RleWriter *writer) {
    writer->line[writer->length] = '\n';
    output_text(writer->out, (Text){writer->line, writer->length + 1});
    writer->length = 0;
}

// Writes a count and one or two letters, on a new line if need be. A count of 1 is left out.
static void write_item(RleWriter *writer, int64_t count, const char *letters) {
    if (count == 0)
        return;
    const size_t digits = count > 1 ? (size_t)digits_of((uint64_t)count) : 0;
    if (writer->length + digits + 1 + (letters[1] != '\0') > LINE_LIMIT)
        end_line(writer);
    for (size_t i = digits; i-- > 0; count /= 10)
        writer->line[writer->length + i] = (char)('0' + count % 10);
    for (writer->length += digits; *letters; letters++)
        writer->line[writer->length++] = *letters;
}

static void write_run(RleWriter *writer, int64_t count, State state) {
    if (writer->two_states || state == STATE_EMPTY) {
        write_item(writer, count, state ? "o" : writer->two_states ? "b" : ".");
        return;
    }
    const int high = (state - 1) / STATE_LETTERS;
    const char letters[] = {(char)('p' + high - 1), (char)('A' + (state - 1) % STATE_LETTERS),
                            '\0'};
    write_item(writer, count, high ? letters : letters + 1);
}

static void write_header(Output *out, const Saving *saving, Box box) {
    const World *world = saving->world;
    const Size size = board_size(world->board);
    const Point position = point_plus(top_left_of(size), box.corner);
    Phrase keys = {""};
    if (!saving->without_board && world->edge != EDGE_ENDLESS)
        keys = phrase(" Pos=%" PRId64 ",%" PRId64, position.column, position.row);
    if (saving->epoch.given)
        keys = phrase("%s Gen=%" PRIu64, keys.text, saving->epoch.number);
    if (*keys.text)
        output_format(out, "#CXRLE%s\n", keys.text);
    notes_write(out, saving->notes,
                (NoteStyle){{"#N ", "#O ", "#C "}, LINE_LIMIT, .without_afterwords = true});
    saving_write_edge(out, saving, box.corner);
    output_format(out, "x = %" PRId64 ", y = %" PRId64 ", rule = %s%s\n", box.size.columns,
                  box.size.rows, saving->rule, saving_suffix(saving).text);
}

// Writes the notes that followed the "!", with brackets round one that would start a rule.
static void write_afterwords(Output *out, Text notes) {
    for (NoteKind kind; notes.length;) {
        const Text note = notes_take(&notes, &kind);
        if (kind == NOTE_AFTERWORD)
            output_format(out, text_starts(note, "@RULE") ? "(%.*s)\n" : "%.*s\n", (int)note.length,
                          note.at);
    }
}

static void write_rle(Output *out, const Saving *saving) {
    const Board *board = saving->world->board;
    const Box box = board_bounds(board);
    write_header(out, saving, box);
    RleWriter writer = {.out = out, .two_states = law_states(saving->world->law) <= 2};
    Point at = box.corner;
    for (Span span = {0}; output_next_span(out, board, range_of(box), &span);) {
        write_item(&writer, span.start.row - at.row, "$");
        if (span.start.row != at.row)
            at.column = box.corner.column;
        write_run(&writer, span.start.column - at.column, STATE_EMPTY);
        write_run(&writer, span.length, span.state);
        at = (Point){span.start.row, span.start.column + span.length};
    }
    write_item(&writer, 1, "!");
    end_line(&writer);
    write_afterwords(out, saving->notes);
    output_text(out, saving->inline_rule);
}

const Format RLE_FORMAT = {"rle",
                           {".rle"},
                           detect_rle,
                           read_rle,
                           write_rle,
                           HOLDS_PUBLIC_LAWS,
                           .recognise = recognise_rle,
                           .holds_rule = true,
                           .holds_epoch = true,
                           .crops = true};
