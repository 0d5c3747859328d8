// A coordinate list as a file. This only writes one: its lines (line.h) are commands to a game, and
// rules/game/load.c carries them out.
#include <inttypes.h>

#include "rules/formats/format.h"

static void write_coords(Output *out, const Saving *saving) {
    const Board *board = saving->world->board;
    const Range range = board_range(board);
    const State live = law_live(saving->rule_law);
    notes_write(out, saving->notes,
                (NoteStyle){{"# Name: ", "# Author: ", "# "}, .for_spreadsheet = true});
    output_format(out, "%s\nRULE %s\nEDGE %s\n", size_text(board_size(board)).text, saving->rule,
                  edge_name(saving->world->edge));
    for (Span span = {0}; output_next_span(out, board, range, &span);) {
        Phrase field = {""};
        if (span.state != live)
            field = phrase(",%s", quote_symbol(law_symbols(saving->rule_law)[span.state]).text);
        for (int64_t i = 1; i <= span.length; i++)
            output_format(out, "%" PRId64 ",%" PRId64 "%s\n", span.start.row + 1,
                          span.start.column + i, field.text);
    }
    output_string(out, "0,0\n");
}

const Format COORDS_FORMAT = {"coords",
                              {".txt", ".csv"},
                              .write = write_coords,
                              .holds = HOLDS_NAMED_LAWS,
                              .plane = PLANE_ON_BOARD};
