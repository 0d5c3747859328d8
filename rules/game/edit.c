// The edits: cells, ERASE, RANDOM, PUT and pastes; SIZE, OLD and NEW; and UNDO. An edit of squares
// checks all that it can, opens one change in the game's history, and then writes only through
// `paint`, so that it can be undone or cancelled.
#include "rules/game/edit.h"

// The leaves of the largest tree whose counters an edit goes through one by one. More would allow
// a larger PUT or ERASE on the plane, at the price of its time and memory.
enum { MOST_LEAVES = 1 << 18 };

bool edit_begin(Game *game, ChangeKind kind, const Place *where) {
    return check_memory(history_begin(game, kind), where);
}

// Marks the game as changed. Call it before any square changes.
static void note_change(Game *game) {
    game->revision++;
    game_restart(game);
    game_show_again(game);
}

bool edit_goes_on(Game *game, const Place *where) {
    if (!is_cancelled(where))
        return true;
    history_cancel(game);
    return false;
}

// Sets the squares of a patch to a state, through the journal.
static bool paint(Game *game, Point start, uint64_t squares, State state, const Place *where) {
    note_change(game);
    return edit_goes_on(game, where) &&
           check_memory(history_paint(game, start, squares, state), where);
}

// Gives the squares that a pair names. On the plane a range may be no larger than a board, unless
// it is to be erased and the plane has few enough counters.
static bool find_range(const Game *game, const Pair *pair, bool erasing, const Place *where,
                       Range *range) {
    if (!pair_as_range(pair, board_reach(game->world.board), where, range))
        return false;
    Size size = box_of(*range).size;
    if (!pair->range || size_is_possible(size) ||
        (erasing && board_leaves(game->world.board) <= MOST_LEAVES))
        return true;
    return size_make((uint64_t)size.rows, (uint64_t)size.columns, where, pair->row.text.at, &size);
}

static bool paint_box(Game *game, Box box, State state, const Place *where) {
    const Size size = box.size;
    for (int64_t done = 0; done < size.columns; done += PATCH_WIDTH) {
        const uint64_t squares = bits_below((uint64_t)(size.columns - done));
        for (int64_t row = box.corner.row; row < box.corner.row + size.rows; row++)
            if (!paint(game, (Point){row, box.corner.column + done}, squares, state, where))
                return false;
    }
    return true;
}

// ---- Cells

bool find_live(const Law *law, const Place *where, State *state) {
    *state = law_live(law);
    if (*state == STATE_EMPTY)
        return fail(where, NULL, "these laws have no live symbol to place");
    return true;
}

// Gives the state that a cell asks for: the live one, or that of its symbol or alias.
static bool find_symbol(const Law *law, const Pair *pair, const Place *where, State *state) {
    const Text name = pair->symbol;
    if (name.length == 0)
        return find_live(law, where, state);
    if (!pair->quoted && law_find_alias(law, name, state))
        return true;
    if (name.length == 1 && law_find_symbol(law, *name.at, state))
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
    const Nearest nearest = law_nearest_alias(law, name);
    if (name.length > 1 && nearest.best.length)
        return fail(where, name.at, "unknown alias %s%s", quote(name).text,
                    nearest_hint(nearest).text);
    return fail(where, name.at, "these laws have no symbol %s: they have %s", quote(name).text,
                quote(text_of(law_symbols(law))).text);
}

// Checks that a cell may have the third field that it has.
static bool check_third_field(const Game *game, Text name, const Place *where) {
    const Law *law = game->world.law;
    if (name.length == 0)
        return true;
    if (*name.at == ':' && !memchr(law_symbols(law), ':', law_states(law)))
        return fail(where, name.at, SPACED_RANGE);
    if (game->settings.law.origin == ORIGIN_DEFAULT)
        return fail(where, name.at,
                    "expected only a row and a column, found also %s: to place a symbol, first "
                    "set the laws with RULE",
                    quote(name).text);
    return true;
}

bool edit_cell(Game *game, const Pair *pair, const Place *where) {
    Range range;
    State state;
    const bool placed = find_range(game, pair, false, where, &range) &&
                        check_third_field(game, pair->symbol, where) &&
                        find_symbol(game->world.law, pair, where, &state) &&
                        paint_box(game, box_of(range), state, where);
    game->typed |= placed;
    return placed;
}

bool edit_square(Game *game, Point square, State state, const Place *where) {
    game->typed = true;
    return paint(game, square, 1, state, where);
}

// Empties a range. On the plane it goes by the counters, which may be far fewer than the squares.
static bool erase_range(Game *game, Range range, const Place *where) {
    const Board *board = game->world.board;
    if (!board_is_endless(board))
        return paint_box(game, box_of(range), STATE_EMPTY, where);
    note_change(game);
    for (Span span = {0}; board_next_span(board, range, &span);)
        if (!paint_box(game, (Box){span.start, {1, span.length}}, STATE_EMPTY, where))
            return false;
    return true;
}

// Goes through the squares to check them, or to empty them too.
static bool erase_each(Game *game, Pairs pairs, bool only_check) {
    for (Pair pair; pairs_next(&pairs, &pair);) {
        Range range;
        if (pair.symbol.length)
            return fail(pairs.where, pair.symbol.at, "expected only squares to erase, found %s",
                        quote(pair.symbol).text);
        if (!find_range(game, &pair, true, pairs.where, &range))
            return false;
        if (!only_check && !erase_range(game, range, pairs.where))
            return false;
    }
    return !pairs.failed;
}

bool edit_erase(Game *game, Text pairs, const Place *where) {
    const Pairs squares = pairs_of(pairs, false, where);
    return erase_each(game, squares, true) && edit_begin(game, CHANGE_ERASE, where) &&
           erase_each(game, squares, false);
}

bool edit_scatter(Game *game, Chance chance, Text symbol, Random *random, const Place *where) {
    const Size size = board_size(game->world.board);
    const Settings settings = settings_resolve(
        game->settings, (Settings){.edge = {EDGE_DEAD, .origin = ORIGIN_RANDOM}}, where);
    const bool chooses_edge = settings.edge.origin != game->settings.edge.origin;
    const Pair named = pair_of_symbol(symbol);
    State state;
    if (!find_symbol(game->world.law, &named, where, &state) ||
        !edit_begin(game, chooses_edge ? CHANGE_RANDOM_AND_EDGE : CHANGE_RANDOM, where))
        return false;
    Random drawn = *random;
    for (Patch patch = {0}; scatter_next_patch(&drawn, size, chance, &patch);)
        if (!paint(game, patch.start, patch.squares, state, where))
            return false;
    *random = drawn;
    return game_configure(game, settings, where);
}

// ---- Patterns

// Returns where a point of a box goes when the box is flipped and turned, with its corner at 0,0.
static Point turned(Point point, Box box, Pose pose) {
    Size size = box.size;
    point = (Point){point.row - box.corner.row, point.column - box.corner.column};
    if (pose.flipped)
        point.column = size.columns - 1 - point.column;
    for (unsigned turn = 0; turn < pose.turns; turn++) {
        point = (Point){point.column, size.rows - 1 - point.row};
        size = (Size){size.columns, size.rows};
    }
    return point;
}

// Replaces a pattern's board with a flipped and turned one. That goes a square at a time, which
// would swell the journal if it were done on the game's board.
static bool turn_board(World *pattern, Box box, Size size, Pose pose, const Place *where) {
    const Edge edge = board_is_endless(pattern->board) ? EDGE_ENDLESS : EDGE_DEAD;
    Board *board = board_for((Topology){size, .edge = edge}, law_states(pattern->law), where);
    if (!board)
        return false;
    for (Patch patch = {0}; !is_cancelled(where) && board_next_patch(pattern->board, &patch);) {
        for (uint64_t rest = patch.squares; rest; rest &= rest - 1) {
            const Point point = {patch.start.row, patch.start.column + bits_lowest(rest)};
            board_paint(board, turned(point, box, pose), 1, patch.state);
        }
    }
    board_free(pattern->board);
    pattern->board = board;
    return board_check(board, where) && !is_cancelled(where);
}

// Checks that a pattern is small enough to copy, and that its place is within reach.
static bool check_put(const Board *board, const Board *pattern, Box place, const Place *where) {
    if (board_is_endless(pattern) &&
        (board_leaves(pattern) > MOST_LEAVES ||
         !size_holds((Size){PLANE_LIMIT / 2, PLANE_LIMIT / 2}, place.size)))
        return fail(where, NULL, "this pattern is too large to be PUT: open it with OLD");
    if (box_is_within(place, board_reach(board)))
        return true;
    if (!box_is_within(place, WHOLE_PLANE))
        return fail(where, NULL, "a counter would lie beyond " PLANE_LIMIT_WORDS);
    const Size reach = {place.corner.row + place.size.rows,
                        place.corner.column + place.size.columns};
    return fail(
        where, NULL,
        "the pattern does not fit there: it measures %s and would reach %s on a board of %s",
        size_text(place.size).text, size_text(reach).text, size_text(board_size(board)).text);
}

// Copies a pattern's counters onto the game's board in a pose, as one change.
static bool add_pattern(Game *game, World *pattern, Pose pose, ChangeKind kind,
                        const Place *where) {
    State numbers[STATE_LIMIT];
    if (!renumber_states(pattern, game->world.law, where, numbers))
        return false;
    Box box = board_bounds(pattern->board);
    const Size size = pose.turns % 2 ? (Size){box.size.columns, box.size.rows} : box.size;
    if (!check_put(game->world.board, pattern->board, (Box){pose.corner, size}, where))
        return false;
    if (size.rows > 0 && (pose.flipped || pose.turns > 0)) {
        if (!turn_board(pattern, box, size, pose, where))
            return false;
        box = (Box){.size = size};
    }
    bool painted = edit_begin(game, kind, where);
    for (Patch patch = {0}; painted && board_next_patch(pattern->board, &patch);) {
        const Point start = {patch.start.row - box.corner.row + pose.corner.row,
                             patch.start.column - box.corner.column + pose.corner.column};
        painted = paint(game, start, patch.squares, numbers[patch.state], where);
    }
    game->typed |= painted;
    return painted;
}

bool edit_put(Game *game, World *pattern, Pose pose, const Place *where) {
    return add_pattern(game, pattern, pose, CHANGE_PUT, where);
}

bool edit_paste(Game *game, World *pattern, const Place *where) {
    const Size size = board_size(game->world.board);
    const Box box = board_bounds(pattern->board);
    const Point corner =
        size_equals(board_size(pattern->board), size) ? box.corner : size_centred(box.size, size);
    const int64_t margins = INT64_C(2) * ROOMY_MARGIN;
    const Size roomy = {MAX(size.rows, box.size.rows + margins),
                        MAX(size.columns, box.size.columns + margins)};
    if (!box_is_within((Box){corner, box.size}, board_reach(game->world.board)))
        return fail(
            where, NULL,
            "the pattern measures %s, and the board only %s: first make room, as with SIZE %s",
            size_text(box.size).text, size_text(size).text, size_text(roomy).text);
    return add_pattern(game, pattern, (Pose){.corner = corner}, CHANGE_PASTE, where);
}

// ---- Whole worlds

// Returns a board of this size with the world's counters in its middle, or NULL.
static Board *centred_board(const World *world, Size size, const Place *where) {
    const Box box = board_bounds(world->board);
    const Box centred = {size_centred(box.size, size), box.size};
    if (box.size.rows == 0)
        return board_moved(world->board, size, (Point){0, 0}, where);
    if (box_is_within(centred, topology_reach((Topology){size, world->edge, world->seam})))
        return board_moved(world->board, size, point_minus(centred.corner, box.corner), where);
    complain(where, NULL, "the counters do not fit on a board of %s: they need %s",
             size_text(size).text, size_text(box.size).text);
    return NULL;
}

// Whether SIZE would leave a board as it is.
static bool is_centred_on(const Board *board, Size size) {
    if (!size_equals(board_size(board), size))
        return false;
    const Box box = board_bounds(board);
    return box.size.rows == 0 || point_equals(box.corner, size_centred(box.size, size));
}

bool edit_resize(Game *game, Size size, Origin origin, const Place *where) {
    Settings settings = game->settings;
    settings.size.value = size;
    settings.size.origin = origin;
    Game *resized = memory_alloc(1, sizeof *resized);
    if (!check_memory(resized, where))
        return false;
    resized->world = game->world;
    law_hold(game->world.law);
    resized->world.board = centred_board(&game->world, size, where);
    if (!resized->world.board || is_cancelled(where) || !game_configure(resized, settings, where)) {
        game_free(resized);
        return false;
    }
    resized->journal_complete = game->journal_complete && journal_length(game->journal) == 0 &&
                                is_centred_on(game->world.board, size);
    note_change(game);
    return check_memory(history_replace(game, resized, CHANGE_SIZE), where);
}

bool edit_replace(Game *game, Game *other, ChangeKind kind, const Place *where) {
    history_forget(other);
    law_release(other->chosen_since.law.value);
    other->chosen_since = (Settings){0};
    other->typed = false;
    other->revision = 0;
    other->serial = ++game->history.games;
    return check_memory(history_replace(game, other, kind), where);
}

// ---- Undoing

// Gives a world that has come back the laws and the edge that were chosen while it was put aside.
// Once a game has been `played`, what a list chooses counts as the player's.
static bool choose_again(Game *game, Settings since, bool played, const Place *where) {
    since.size = (Settings){0}.size; // that of a new game
    if (played && since.law.origin == ORIGIN_LIST)
        since.law.origin = ORIGIN_PLAYER;
    if (played && since.edge.origin == ORIGIN_LIST)
        since.edge.origin = ORIGIN_PLAYER;
    const Settings settings = settings_resolve(game->settings, since, where);
    if (!game_can_configure(game, settings)) {
        warn(where, NULL,
             "the RULE or EDGE given since does not suit this board, and is taken back too");
        return true;
    }
    if (!game_configure(game, settings, where))
        return false;
    game_note_chosen(game, since);
    return true;
}

bool edit_undo(Game *game, const Place *where) {
    const ChangeKind kind = history_last(game);
    if (kind == CHANGE_NONE)
        return fail(where, NULL, "there is no change to undo%s",
                    game->generation ? " since this generation was played" : "");
    const bool same_game = kind <= CHANGE_SIZE;
    if (same_game)
        note_change(game);
    Game *undone = history_undo(game);
    if (!undone) {
        Settings settings = game->settings;
        if (kind == CHANGE_RANDOM_AND_EDGE && settings.edge.origin == ORIGIN_RANDOM)
            settings.edge = (Settings){0}.edge;
        return board_check(game->world.board, where) && game_configure(game, settings, where);
    }
    const bool chosen = choose_again(game, undone->chosen_since, game->played && !same_game, where);
    if (chosen)
        game_free(undone);
    else
        history_replace(game, undone, kind);
    return chosen;
}
