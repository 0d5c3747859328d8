// The edits: cells, ERASE, RANDOM, PUT and pastes; SIZE, OLD and NEW; KEEP, MOVE and their like;
// and UNDO. An edit of squares checks all that it can, opens one change in the game's history, and
// then writes only through `paint`, so that it can be undone or cancelled.
#include "rules/game/edit.h"

#include <inttypes.h>

#include "rules/board/rearrange.h"
#include "rules/board/symmetry.h"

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
    if (!(erasing ? pair_as_cut_range : pair_as_range)(pair, board_reach(game->world.board), where,
                                                       range))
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

bool edit_scatter(Game *game, Chance chance, Symmetries symmetry, Text symbol, Random *random,
                  const Place *where) {
    const Size size = board_size(game->world.board);
    const Settings settings = settings_resolve(
        game->settings, (Settings){.edge = {EDGE_DEAD, .origin = ORIGIN_RANDOM}}, where);
    const bool chooses_edge = settings.edge.origin != game->settings.edge.origin;
    const Pair named = pair_of_symbol(symbol);
    State state;
    if (!find_symbol(game->world.law, &named, where, &state) ||
        !symmetry_check_size(symmetry, size, where) ||
        !edit_begin(game, chooses_edge ? CHANGE_RANDOM_AND_EDGE : CHANGE_RANDOM, where))
        return false;
    Random drawn = *random;
    for (Patch patch = {0}; symmetry_next_patch(symmetry, &drawn, size, chance, &patch);)
        if (!paint(game, patch.start, patch.squares, state, where))
            return false;
    *random = drawn;
    return game_configure(game, settings, where);
}

// ---- Patterns

// Replaces a pattern's board with one on the plane, under the game's laws, turned one way.
static bool turn_pattern(World *pattern, const World *world, const State numbers[STATE_LIMIT],
                         Symmetry way, const Place *where) {
    const Topology plane = {board_size(pattern->board), .edge = EDGE_ENDLESS};
    Board *board = board_converted(pattern->board, plane, law_states(world->law), numbers, where);
    if (!board)
        return false;
    board_free(pattern->board);
    pattern->board = board;
    return board_turn(board, way, where);
}

// Plays the counters of a board on the plane alone, under a world's laws.
static bool play_alone(Board *board, const World *world, uint64_t generations, const Place *where) {
    // More would let a larger pattern be played for longer, and be slower to refuse.
    const uint64_t most_effort = UINT64_C(1500000000);
    const Plan plan = {RUN_REGARDLESS, generations, .tuning = tuning_for(1)};
    World alone = {board, world->law, .edge = EDGE_ENDLESS, .seed = world->seed};
    if (!law_on_plane(world->law, false))
        return fail(where, NULL, "these laws fill the endless plane, so nothing is alone on it");
    Run *run = run_start(run_methods_for(&alone), &alone, 0, &plan, where);
    Outcome outcome = run ? OUTCOME_BUSY : OUTCOME_FAILED;
    while (outcome == OUTCOME_BUSY && run->work.spent < most_effort && !is_cancelled(where))
        outcome = run_to(run, generations);
    if (outcome == OUTCOME_BUSY && !is_cancelled(where))
        complain(where, NULL,
                 "this pattern takes too long for AFTER, and came only to %" PRIu64
                 ": play it with \"--at\", and PUT what that saves",
                 run->reached);
    run_free(run);
    return outcome == OUTCOME_DONE;
}

// Finds whether a pattern, moved, would lie on or next to the counters of a board.
static Landing find_landing(const Board *board, const Board *pattern, Point shift) {
    const Range all = board_range(pattern);
    const Range reach = board_reach(board);
    if (range_is_empty(all))
        return LANDING_NOTHING;
    if (!board_population_in(board, range_within(reach, range_grown(range_moved(all, shift), 1))))
        return LANDING_APART;
    for (Span span = {0}; board_next_span(pattern, all, &span);) {
        const Range squares = range_of((Box){point_plus(span.start, shift), {1, span.length}});
        if (board_population_in(board, range_within(reach, range_grown(squares, 1))))
            return LANDING_TOUCHING;
    }
    return LANDING_APART;
}

// Whether a board's counters are near enough together that no sum of their coordinates overflows.
static bool has_safe_extent(const Board *board) {
    return size_holds((Size){PLANE_LIMIT / 2, PLANE_LIMIT / 2}, board_bounds(board).size);
}

// Checks that a pattern is small enough to copy.
static bool check_copyable(const Board *pattern, const char *advice, const Place *where) {
    if (board_is_endless(pattern) &&
        (board_leaves(pattern) > MOST_LEAVES || !has_safe_extent(pattern)))
        return fail(where, NULL, "this pattern is too large to be PUT: open it with OLD%s", advice);
    return true;
}

// Checks that a pattern's place is within reach.
static bool check_place(const Board *board, Box place, const Place *where) {
    if (box_is_within(place, board_reach(board)))
        return true;
    if (!box_is_within(place, WHOLE_PLANE))
        return fail(where, NULL, "a counter would lie beyond " PLANE_LIMIT_WORDS);
    if (place.corner.row < 0 || place.corner.column < 0)
        return fail(where, NULL, "the pattern does not fit: it measures %s, and the board only %s",
                    size_text(place.size).text, size_text(board_size(board)).text);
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
    const World *world = &game->world;
    const Symmetry way = symmetry_of_turns(pose.flipped, pose.turns);
    const bool remade = way != 0 || pose.after > 0;
    if (!renumber_states(pattern, world->law, where, numbers) ||
        !check_copyable(pattern->board, "", where) ||
        (remade && !turn_pattern(pattern, world, numbers, way, where)) ||
        (pose.after > 0 && !(play_alone(pattern->board, world, pose.after, where) &&
                             check_copyable(pattern->board, ", and GOTO that generation", where))))
        return false;
    const Box box = board_bounds(pattern->board);
    if (pose.centred)
        pose.corner = size_centred(box.size, board_size(world->board));
    if (!check_place(world->board, (Box){pose.corner, box.size}, where))
        return false;
    if (pose.landing)
        *pose.landing =
            find_landing(world->board, pattern->board, point_minus(pose.corner, box.corner));
    bool painted = edit_begin(game, kind, where);
    for (Patch patch = {0}; painted && board_next_patch(pattern->board, &patch);) {
        const Point start = point_plus(point_minus(patch.start, box.corner), pose.corner);
        painted =
            paint(game, start, patch.squares, remade ? patch.state : numbers[patch.state], where);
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

// Gives the game another board, with settings to suit it. The board is used up even on failure, and
// NULL is a failure to make it.
static bool replace_board(Game *game, Board *board, Settings settings, ChangeKind kind,
                          const Place *where) {
    Game *edited = board ? game_like(game, board, where) : NULL;
    if (!edited)
        return false;
    if (is_cancelled(where) || !game_configure(edited, settings, where)) {
        game_free(edited);
        return false;
    }
    edited->journal_complete = kind == CHANGE_SIZE && game->journal_complete &&
                               journal_length(game->journal) == 0 &&
                               is_centred_on(game->world.board, settings.size.value);
    note_change(game);
    return check_memory(history_replace(game, edited, kind), where);
}

bool edit_resize(Game *game, Size size, Origin origin, const Place *where) {
    Settings settings = game->settings;
    settings.size.value = size;
    settings.size.origin = origin;
    return replace_board(game, centred_board(&game->world, size, where), settings, CHANGE_SIZE,
                         where);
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

// ---- Ranges. These edits work on a copy on the plane, whatever the game's own board, since there
// they cost by the tree (rearrange.h). The whole board is then put aside for UNDO, as by SIZE.

// Checks that a board's counters are near enough together to be moved.
static bool check_extent(const Board *board, const Place *where) {
    if (!has_safe_extent(board))
        return fail(where, NULL,
                    "the counters lie too far apart for this: the limit is 2^61 squares");
    return true;
}

// Gives the game the counters of a board on the plane, if that has been `made`, and frees it.
static bool replace_counters(Game *game, Board *board, bool made, ChangeKind kind,
                             const Place *where) {
    const World *world = &game->world;
    Board *converted =
        made ? board_converted(board, world_topology(world), law_states(world->law), NULL, where)
             : NULL;
    board_free(board);
    const bool replaced = replace_board(game, converted, game->settings, kind, where);
    game->typed |= replaced;
    return replaced;
}

bool edit_keep(Game *game, Range range, ChangeKind kind, const Place *where) {
    Board *board = board_on_plane(game->world.board, law_states(game->world.law), where);
    return replace_counters(game, board, board && board_crop(board, range, where), kind, where);
}

static State without_other(State own, State other) {
    return other == STATE_EMPTY ? own : STATE_EMPTY;
}

static State under_other(State own, State other) {
    return other == STATE_EMPTY ? own : other;
}

// Checks that the place to which counters are moved is within reach.
static bool check_destination(const Board *board, Box place, const Place *where) {
    if (place.size.rows == 0 || box_is_within(place, board_reach(board)))
        return true;
    if (!box_is_within(place, WHOLE_PLANE))
        return fail(where, NULL, "a counter would lie beyond " PLANE_LIMIT_WORDS);
    return fail(where, NULL,
                "a counter would go off the board: they would span %s on a board of %s",
                range_text(range_of(place)).text, size_text(board_size(board)).text);
}

// Lays a piece on a plane that stands for a world's board, in `place`. On a torus, what would lie
// beyond one side comes in at the other.
static bool lay_piece(Board *plane, const Board *piece, Box place, const World *world,
                      const Place *where) {
    const Size size = board_size(world->board);
    if (world->edge != EDGE_WRAP || !size_holds(size, place.size))
        return check_destination(world->board, place, where) &&
               board_mix(plane, piece, place.corner, under_other, where);
    const Point corner = topology_fold(world_topology(world), place.corner);
    const Point laps[] = {{0, 0}, {0, size.columns}, {size.rows, 0}, {size.rows, size.columns}};
    for (size_t i = 0; i < COUNT_OF(laps); i++)
        if (!board_mix(plane, piece, point_minus(corner, laps[i]), under_other, where))
            return false;
    return board_crop(plane, board_reach(world->board), where);
}

bool edit_move(Game *game, Range range, Symmetry way, Point shift, ChangeKind kind,
               const Place *where) {
    // The empty lines at a torus's seam that part two patterns. More would keep looser ones whole,
    // and join more that only lie near opposite sides.
    enum { PARTING_GAP = 4 };
    const World *world = &game->world;
    const unsigned states = law_states(world->law);
    const bool whole_torus =
        world->edge == EDGE_WRAP && range_holds(range, board_reach(world->board));
    Board *rest = whole_torus ? board_cut_open(world->board, states, PARTING_GAP, where)
                              : board_on_plane(world->board, states, where);
    Board *piece = rest ? board_clone(rest, where) : NULL;
    bool made =
        piece && (whole_torus || board_crop(piece, range, where)) && check_extent(piece, where);
    const Box box = made ? board_bounds(piece) : (Box){0};
    const Box place = {point_plus(box.corner, shift), size_turned(box.size, way)};
    made = made && board_mix(rest, piece, (Point){0, 0}, without_other, where) &&
           board_turn(piece, way, where) && lay_piece(rest, piece, place, world, where);
    board_free(piece);
    return replace_counters(game, rest, made, kind, where);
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
    const bool same_game = kind < CHANGE_OLD;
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
