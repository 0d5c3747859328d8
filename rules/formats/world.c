// A rule script as a file. rules/script/ reads the language. What we write has all four blocks and
// every symbol in its alphabet, so that ACA loads it too.
#include <inttypes.h>

#include "rules/formats/format.h"
#include "rules/law/statements.h"

static Claim detect_world(Text line) {
    const bool starts_script = text_peek(line) == '\\' ||
                               (text_eat(&line, "world") && (line.length == 0 || text_blank(line) ||
                                                             is_one_of(*line.at, ";\\")));
    return starts_script ? CLAIM_LOOKS : CLAIM_NONE;
}

// The pattern can be drawn only while the source is open.
static bool read_world(Source *source, Pattern *pattern) {
    const Script *script = &pattern->script;
    if (!script_read(source, &pattern->script))
        return false;
    pattern->law = law_hold(script->law);
    pattern->frame = (Frame){script->size, EDGE_WRAP};
    for (Text rest = buffer_text(&script->comments); rest.length;)
        if (!notes_add(&pattern->notes, NOTE_COMMENT, text_until(&rest, '\n'), &source->place))
            return false;
    return true;
}

static void write_symbol(FILE *out, const Law *law, State state) {
    fprintf(out, " %s", state == STATE_ANY ? "any" : quote_symbol(law_symbols(law)[state]).text);
}

// An alias may shadow a keyword in other cases, but never in lower case, which is what we write.
static void write_aliases(FILE *out, const Law *law) {
    fputs("alias\n", out);
    Text name;
    State state;
    for (size_t i = 0; law_alias(law, i, &name, &state); i++) {
        fputs("    set ", out);
        fwrite(name.at, 1, name.length, out);
        write_symbol(out, law, state);
        putc('\n', out);
    }
    fputs("end\n", out);
}

static void write_condition(FILE *out, const Law *law, Condition condition) {
    const bool negated = bits_count(condition.counts) > NEIGHBOURS / 2;
    write_symbol(out, law, condition.state);
    fputs(negated ? " nomay" : " may", out);
    for (unsigned n = 0; n <= NEIGHBOURS; n++)
        if (((condition.counts >> n) & 1) != negated)
            fprintf(out, " %u", n);
}

static void write_rules(FILE *out, const Law *law) {
    const Statements *list = law_statements(law);
    fprintf(out, "rules %s\n", list->by_pattern ? "pattern" : "count");
    for (size_t i = 0; i < list->count; i++) {
        const Statement *statement = &list->items[i];
        fputs("    state", out);
        write_symbol(out, law, statement->from);
        fputs(" to", out);
        write_symbol(out, law, statement->to);
        fputs(" if", out);
        for (unsigned k = 0; list->by_pattern && k < NEIGHBOURS; k++)
            write_symbol(out, law, statement->squares[k]);
        for (unsigned k = 0; k < statement->condition_count; k++)
            write_condition(out, law, condition_of(list, statement, k));
        fputs(" end\n", out);
    }
    fputs("end\n", out);
}

// Returns how many characters it wrote. Most runs are short, and printf is slow for those.
static size_t write_run(FILE *out, int64_t count, char letter) {
    if (count > 9)
        return (size_t)fprintf(out, "%" PRId64 "%c", count, letter);
    const char run[] = {(char)('0' + count), letter};
    return fwrite(run + (count == 1), 1, (size_t)MIN(count, 2), out);
}

// State 1 goes into short `rle` commands, each within one row.
static void write_counters(FILE *out, const Board *board, Box box) {
    enum { WORD_LIMIT = 48 };
    size_t length = 0; // of the word being written
    Point at = {0, 0};
    for (Span span = {0}; board_next_span(board, box, &span);) {
        if (span.state != 1)
            continue;
        if (length == 0 || length >= WORD_LIMIT || span.start.row != at.row) {
            fprintf(out, "%s    rle %" PRId64 " %" PRId64 " ", length ? "!\n" : "",
                    span.start.column, span.start.row);
            at = span.start;
            length = 0;
        }
        length += write_run(out, span.start.column - at.column, 'b');
        length += write_run(out, span.length, 'o');
        at.column = span.start.column + span.length;
    }
    fputs(length ? "!\n" : "", out);
}

// The other states come second, since an `rle` empties the squares between its counters.
static void write_setup(FILE *out, const World *world) {
    const Box box = board_bounds(world->board);
    fputs("setup\n", out);
    write_counters(out, world->board, box);
    for (Span span = {0};
         law_states(world->law) > 2 && board_next_span(world->board, box, &span);) {
        if (span.state == 1)
            continue;
        fputs(span.length == 1 ? "    cell" : "    linex", out);
        write_symbol(out, world->law, span.state);
        fprintf(out, " %" PRId64 " %" PRId64, span.start.column, span.start.row);
        if (span.length > 1)
            fprintf(out, " %" PRId64, span.start.column + span.length - 1);
        putc('\n', out);
    }
    fputs("end\n", out);
}

static void write_world(FILE *out, const Saving *saving) {
    const World *world = saving->world;
    const Law *law = world->law;
    notes_write(out, saving->notes, (NoteStyle){.prefixes = {"; Name: ", "; Author: ", "; "}});
    fprintf(out, "; edge: %s\nworld %" PRId64 " %" PRId64, edge_name(world->edge),
            board_size(world->board).columns, board_size(world->board).rows);
    write_symbol(out, law, STATE_EMPTY);
    fprintf(out, " %u", law_states(law));
    for (unsigned state = 0; state < law_states(law); state++)
        write_symbol(out, law, (State)state);
    putc('\n', out);
    write_aliases(out, law);
    write_rules(out, law);
    write_setup(out, world);
}

const Format WORLD_FORMAT = {"world",    {".world"},  detect_world,
                             read_world, write_world, HOLDS_ANY_LAWS};
