// The formats with a line for each row or each counter: plaintext, Life 1.06 and coordinate lists.
#include <inttypes.h>

#include "rules/engine/survey.h"
#include "rules/formats/placement.h"
#include "rules/formats/spelling.h"
#include "rules/formats/writers.h"

static void repeat(FILE *out, char c, uint32_t count) {
    while (count-- > 0)
        putc(c, out);
}

void write_plaintext(FILE *out, const Saving *saving) {
    const Board *board = &saving->world->board;
    const Box box = survey_bounds(board);
    spell_notes(out, saving->notes, (NoteStyle){.prefixes = {"!Name: ", "!Author: ", "!"}});
    Square at = box.corner;
    for (Span span = {0}; survey_next_span(board, box, &span);) {
        // Some readers skip an empty line, so an empty row gets a dot.
        for (; at.row < span.start.row; at = (Square){at.row + 1, box.corner.column})
            fputs(at.column == box.corner.column ? ".\n" : "\n", out);
        repeat(out, '.', span.start.column - at.column);
        repeat(out, 'O', span.length);
        at.column = span.start.column + span.length;
    }
    fputs(box.size.rows ? "\n" : ".\n", out);
}

void write_life_106(FILE *out, const Saving *saving) {
    const Board *board = &saving->world->board;
    const Box box = survey_bounds(board);
    const Point origin = top_left_of(board->size);
    fputs("#Life 1.06\n", out);
    spell_notes(out, saving->notes, (NoteStyle){.prefixes = {"#D Name: ", "#D Author: ", "#D "}});
    for (Span span = {0}; survey_next_span(board, box, &span);)
        for (uint32_t i = 0; i < span.length; i++)
            fprintf(out, "%" PRId64 " %" PRId64 "\n", origin.column + span.start.column + i,
                    origin.row + span.start.row);
}

void write_list(FILE *out, const Saving *saving) {
    const Board *board = &saving->world->board;
    const Box box = survey_bounds(board);
    const State live = law_live(saving->rule_law);
    spell_notes(out, saving->notes,
                (NoteStyle){{"# Name: ", "# Author: ", "# "}, .for_spreadsheet = true});
    fprintf(out, "%u,%u\nRULE %s\nEDGE %s\n", board->size.rows, board->size.columns, saving->rule,
            edge_name(saving->world->edge));
    for (Span span = {0}; survey_next_span(board, box, &span);) {
        const SymbolText symbol = spell_symbol(law_symbols(saving->rule_law)[span.state]);
        for (uint32_t i = 1; i <= span.length; i++)
            fprintf(out, "%u,%u%s%s\n", span.start.row + 1, span.start.column + i,
                    span.state == live ? "" : ",", span.state == live ? "" : symbol.text);
    }
    fputs("0,0\n", out);
}
