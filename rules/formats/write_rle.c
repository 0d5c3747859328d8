// Run-length encoding, as Golly reads it.
#include <inttypes.h>

#include "rules/engine/survey.h"
#include "rules/formats/placement.h"
#include "rules/formats/spelling.h"
#include "rules/formats/writers.h"

typedef struct {
    FILE *out;
    bool two_states;
    char line[LINE_LIMIT + 1];
    size_t length;
} Body;

static void end_line(Body *body) {
    body->line[body->length] = '\n';
    fwrite(body->line, 1, body->length + 1, body->out);
    body->length = 0;
}

static void add(Body *body, uint32_t count, const char *letters) {
    if (count == 0)
        return;
    const RunText run = spell_run(count, letters);
    if (body->length + run.length > LINE_LIMIT)
        end_line(body);
    memcpy(body->line + body->length, run.text, run.length);
    body->length += run.length;
}

static void add_state(Body *body, uint32_t count, State state) {
    if (body->two_states || state == STATE_EMPTY) {
        add(body, count, state ? "o" : body->two_states ? "b" : ".");
        return;
    }
    const int high = (state - 1) / STATE_LETTERS;
    const char letters[] = {(char)('p' + high - 1), (char)('A' + (state - 1) % STATE_LETTERS),
                            '\0'};
    add(body, count, high ? letters : letters + 1);
}

static void write_header(FILE *out, const Saving *saving, Box box) {
    const World *world = saving->world;
    const Size size = world->board.size;
    if (!saving->without_board)
        fprintf(out, "#CXRLE Pos=%" PRId64 ",%" PRId64 "\n",
                top_left_of(size).column + box.corner.column,
                top_left_of(size).row + box.corner.row);
    spell_notes(out, saving->notes, (NoteStyle){{"#N ", "#O ", "#C "}, .wrapped = true});
    if (!saving->without_board && world->edge == EDGE_STOP)
        fputs("#C edge: stop\n", out);
    fprintf(out, "x = %u, y = %u, rule = %s", box.size.columns, box.size.rows, saving->rule);
    if (!saving->without_board)
        fprintf(out, ":%c%u,%u", world->edge == EDGE_WRAP ? 'T' : 'P', size.columns, size.rows);
    putc('\n', out);
}

void write_rle(FILE *out, const Saving *saving) {
    const Board *board = &saving->world->board;
    const Box box = survey_bounds(board);
    write_header(out, saving, box);
    Body body = {.out = out, .two_states = law_states(saving->world->law) <= 2};
    Square at = box.corner;
    for (Span span = {0}; survey_next_span(board, box, &span);) {
        add(&body, span.start.row - at.row, "$");
        if (span.start.row != at.row)
            at.column = box.corner.column;
        add_state(&body, span.start.column - at.column, STATE_EMPTY);
        add_state(&body, span.length, span.state);
        at = (Square){span.start.row, span.start.column + span.length};
    }
    add(&body, 1, "!");
    end_line(&body);
}
