// A rule script as a file. rules/script/ reads the language. What we write has all four blocks and
// every symbol in its alphabet, so that ACA loads it too, unless it has chance.
#include <inttypes.h>

#include "rules/formats/format.h"
#include "rules/law/statements.h"

static Claim detect_world(Text line) {
    const bool starts_script = text_peek(line) == '\\' ||
                               (text_eat(&line, "world") && (line.length == 0 || text_blank(line) ||
                                                             is_one_of(*line.at, ";\\")));
    return starts_script ? CLAIM_LOOKS : CLAIM_NONE;
}

// Reads a script. Its pattern can be drawn only while the source is open.
static bool read_world(Source *source, Pattern *pattern) {
    const Script *script = &pattern->script;
    if (!script_read(source, &pattern->script))
        return false;
    pattern->law = law_hold(script->law);
    pattern->topology = (Topology){script->size, .edge = EDGE_WRAP};
    for (Text rest = buffer_text(&script->comments); rest.length;)
        if (!notes_add(&pattern->notes, NOTE_COMMENT, text_until(&rest, '\n'), &source->place))
            return false;
    return true;
}

static void write_symbol(Output *out, const Law *law, State state) {
    output_format(out, " %s",
                  state == STATE_ANY ? "any" : quote_symbol(law_symbols(law)[state]).text);
}

// Writes the alias block. An alias may hide a keyword in other cases, but never in lower case,
// which is what we write. A name cannot be escaped, so one that a terminal might obey is left out:
// no statement uses it.
static void write_aliases(Output *out, const Law *law) {
    output_string(out, "alias\n");
    Text name;
    State state;
    for (size_t i = 0; law_alias(law, i, &name, &state); i++) {
        if (out->stream && text_has_controls(name))
            continue;
        output_string(out, "    set ");
        output_text(out, name);
        write_symbol(out, law, state);
        output_string(out, "\n");
    }
    output_string(out, "end\n");
}

static void write_condition(Output *out, const Law *law, Condition condition) {
    const bool negated = bits_count(condition.counts) > NEIGHBOURS / 2;
    write_symbol(out, law, condition.state);
    output_string(out, negated ? " nomay" : " may");
    for (unsigned n = 0; n <= NEIGHBOURS; n++)
        if (((condition.counts >> n) & 1) != negated)
            output_format(out, " %u", n);
}

static void write_rules(Output *out, const Law *law) {
    const Statements *list = law_statements(law);
    output_format(out, "rules %s\n", list->by_pattern ? "pattern" : "count");
    for (size_t i = 0; i < list->count; i++) {
        const Statement *statement = &list->items[i];
        output_string(out, "    state");
        write_symbol(out, law, statement->from);
        output_string(out, " to");
        write_symbol(out, law, statement->to);
        output_string(out, " if");
        for (unsigned k = 0; list->by_pattern && k < NEIGHBOURS; k++)
            write_symbol(out, law, statement->squares[k]);
        for (unsigned k = 0; k < statement->condition_count; k++)
            write_condition(out, law, condition_of(list, statement, k));
        if (statement->throws)
            output_format(out, " chance %s", probability_text(statement->chance).text);
        output_string(out, " end\n");
    }
    output_string(out, "end\n");
}

// Writes a count and a letter. Most runs are short, and printf is slow for those.
static void write_run(Output *out, int64_t count, char letter) {
    if (count > 9)
        output_format(out, "%" PRId64, count);
    else
        output_repeat(out, (char)('0' + count), count > 1);
    output_repeat(out, letter, count > 0);
}

// Writes the squares in state 1, as short `rle` commands that each stay within one row.
static void write_counters(Output *out, const Board *board, Box box) {
    enum { WORD_LIMIT = 48 };
    uint64_t word = 0; // where in the output the last one starts
    Point at = {0, 0};
    for (Span span = {0}; output_next_span(out, board, range_of(box), &span);) {
        if (span.state != 1)
            continue;
        if (word == 0 || out->bytes - word >= WORD_LIMIT || span.start.row != at.row) {
            output_format(out, "%s    rle %" PRId64 " %" PRId64 " ", word ? "!\n" : "",
                          span.start.column, span.start.row);
            at = span.start;
            word = out->bytes;
        }
        write_run(out, span.start.column - at.column, 'b');
        write_run(out, span.length, 'o');
        at.column = span.start.column + span.length;
    }
    output_string(out, word ? "!\n" : "");
}

// Writes the setup block. The other states come second, since an `rle` empties the squares between
// its counters.
static void write_setup(Output *out, const World *world) {
    const Box box = board_bounds(world->board);
    output_string(out, "setup\n");
    write_counters(out, world->board, box);
    for (Span span = {0};
         law_states(world->law) > 2 && output_next_span(out, world->board, range_of(box), &span);) {
        if (span.state == 1)
            continue;
        output_string(out, span.length == 1 ? "    cell" : "    linex");
        write_symbol(out, world->law, span.state);
        output_format(out, " %" PRId64 " %" PRId64, span.start.column, span.start.row);
        if (span.length > 1)
            output_format(out, " %" PRId64, span.start.column + span.length - 1);
        output_string(out, "\n");
    }
    output_string(out, "end\n");
}

static void write_world(Output *out, const Saving *saving) {
    const World *world = saving->world;
    const Law *law = world->law;
    notes_write(out, saving->notes, (NoteStyle){.prefixes = {"; Name: ", "; Author: ", "; "}});
    output_format(out, "; edge: %s\nworld %" PRId64 " %" PRId64, edge_name(world->edge),
                  board_size(world->board).columns, board_size(world->board).rows);
    write_symbol(out, law, STATE_EMPTY);
    output_format(out, " %u", law_states(law));
    for (unsigned state = 0; state < law_states(law); state++)
        write_symbol(out, law, (State)state);
    output_string(out, "\n");
    write_aliases(out, law);
    write_rules(out, law);
    write_setup(out, world);
}

const Format WORLD_FORMAT = {"world",
                             {".world"},
                             detect_world,
                             read_world,
                             write_world,
                             .holds = HOLDS_ANY_LAWS,
                             .plane = PLANE_ON_BOARD};
