#include "rules/game/edit.h"

#include "rules/engine/survey.h"

void edit_begin(Game *game) {
    journal_open(&game->journal, CHANGE_OF_BOARD);
}

static void note_change(Game *game) {
    game_restart(game);
    game->shown = false;
}

static bool paint(Game *game, Square word, uint64_t which, State state, const Place *where) {
    note_change(game);
    return journal_paint(&game->journal, &game->world.board, word.column / WORD_BITS, word.row,
                         which, state) ||
           fail_memory(where);
}

static bool paint_square(Game *game, Square square, State state, const Place *where) {
    return paint(game, square, UINT64_C(1) << (square.column % WORD_BITS), state, where);
}

static bool find_coordinate(Number number, const char *name, uint32_t side, const Place *where,
                            uint32_t *coordinate) {
    *coordinate = (uint32_t)(number.value - 1);
    return (number.value >= 1 && number.value <= side) ||
           fail(where, number.text.at, "%s %s is off the board: %ss are 1 to %u", name,
                quote_number(number.text).text, name, side);
}

bool edit_find_square(const Game *game, const Pair *pair, const Place *where, Square *square) {
    const Size size = game->world.board.size;
    return find_coordinate(pair->row, "row", size.rows, where, &square->row) &&
           find_coordinate(pair->column, "column", size.columns, where, &square->column);
}

static bool find_live(const Game *game, const Place *where, State *state) {
    *state = law_live(game->world.law);
    return *state != STATE_EMPTY || fail(where, NULL, "these laws have no live symbol to place");
}

static bool find_symbol(const Game *game, const Pair *pair, const Place *where, State *state) {
    const Law *law = game->world.law;
    const Text name = pair->symbol;
    if (!game->laws_chosen)
        return fail(where, name.at,
                    "expected only a row and a column, found also %s: to place a symbol, first "
                    "set the laws with RULE",
                    quote(name).text);
    if ((!pair->quoted && law_find_alias(law, name, state)) ||
        (name.length == 1 && law_find_symbol(law, *name.at, state)))
        return true;
    // People type in capitals here, so an alias may be in another case if that leaves no doubt.
    unsigned matches = 0;
    Text alias;
    State meant;
    for (size_t i = 0; law_alias(law, i, &alias, &meant); i++) {
        if (!pair->quoted && text_alike(name, alias)) {
            *state = meant;
            matches++;
        }
    }
    if (matches == 1)
        return true;
    if (name.length > 1 && law_nearest_alias(law, name).length)
        return fail(where, name.at, "unknown alias %s: did you mean %s?", quote(name).text,
                    quote(law_nearest_alias(law, name)).text);
    return fail(where, name.at, "these laws have no symbol %s: they have %s", quote(name).text,
                quote(text_of(law_symbols(law))).text);
}

bool edit_place(Game *game, const Pair *pair, const Place *where) {
    Square square;
    State state;
    return edit_find_square(game, pair, where, &square) &&
           (pair->symbol.length ? find_symbol(game, pair, where, &state)
                                : find_live(game, where, &state)) &&
           paint_square(game, square, state, where);
}

bool edit_erase(Game *game, Square square, const Place *where) {
    return paint_square(game, square, STATE_EMPTY, where);
}

// A stripe at a time, from the top down: the order is part of what a seed means.
bool edit_scatter(Game *game, Chance chance, Random *random, const Place *where) {
    const Board *board = &game->world.board;
    State live;
    if (!find_live(game, where, &live))
        return false;
    const bool changes_edge = game->default_edge == EDGE_STOP;
    journal_open(&game->journal, changes_edge ? CHANGE_OF_BOARD_AND_EDGE : CHANGE_OF_BOARD);
    for (uint32_t stripe = 0; stripe < board->stripes; stripe++)
        for (uint32_t row = 0; row < board->size.rows; row++)
            if (!paint(game, (Square){row, stripe * WORD_BITS},
                       random_bits(random, chance) & board_stripe_mask(board, stripe), live, where))
                return false;
    game->loose = false;
    if (changes_edge)
        game_set_default_edge(game, EDGE_DEAD);
    return true;
}

// Where a square of a box goes when the box is posed.
static Square posed(Square square, Size size, Pose pose) {
    if (pose.flipped)
        square.column = size.columns - 1 - square.column;
    for (unsigned turn = 0; turn < pose.turns; turn++) {
        square = (Square){square.column, size.rows - 1 - square.row};
        size = (Size){size.columns, size.rows};
    }
    return (Square){pose.corner.row + square.row, pose.corner.column + square.column};
}

static bool check_room(const Game *game, Size box, Pose pose, const Place *where) {
    const Size board = game->world.board.size;
    const Size turned = pose.turns % 2 ? (Size){box.columns, box.rows} : box;
    const Size needed = {pose.corner.row + turned.rows, pose.corner.column + turned.columns};
    return size_holds(board, needed) ||
           fail(where, NULL,
                "the pattern does not fit there: it measures %u,%u and would reach %u,%u on a "
                "board of %u,%u",
                turned.rows, turned.columns, needed.rows, needed.columns, board.rows,
                board.columns);
}

bool edit_put(Game *game, const World *pattern, Pose pose, const Place *where) {
    const Box box = survey_bounds(&pattern->board);
    State renumbered[STATE_LIMIT];
    renumber_states(pattern->law, game->world.law, renumbered);
    for (Span span = {0}; survey_next_span(&pattern->board, box, &span);)
        if (renumbered[span.state] == STATE_ANY)
            return refuse_state(pattern->law, game->world.law, span.state, where);
    if (!check_room(game, box.size, pose, where))
        return false;
    for (Span span = {0}; survey_next_span(&pattern->board, box, &span);) {
        Square square = {span.start.row - box.corner.row, span.start.column - box.corner.column};
        for (uint32_t i = 0; i < span.length; i++, square.column++)
            if (!paint_square(game, posed(square, box.size, pose), renumbered[span.state], where))
                return false;
    }
    return true;
}

void edit_replace(Game **game, Game *loaded) {
    Game *old = *game;
    game_restart(old);
    game_free(old->replaced);
    old->replaced = NULL;
    game_forget_changes(loaded);
    loaded->replaced = old;
    *game = loaded;
}

bool edit_undo(Game **game, const Place *where) {
    Game *present = *game;
    if (present->journal.count > 0) {
        note_change(present);
        const Change change = journal_undo(&present->journal, &present->world.board);
        if (change == CHANGE_OF_BOARD_AND_EDGE && present->default_edge == EDGE_DEAD)
            game_set_default_edge(present, EDGE_STOP);
        return true;
    }
    if (!present->replaced)
        return fail(where, NULL, "there is no change to undo%s",
                    present->generation ? " since this generation was played" : "");
    *game = present->replaced;
    present->replaced = NULL;
    game_free(present);
    return true;
}
