#include "rules/game/undo.h"

// Each keeps a whole board.
enum { MOST_GAMES_KEPT = 16 };

// ---- Replacing

// If too many games lie behind this one, frees the earliest that has no typed counters, or else the
// earliest of all.
static void limit_replaced(Game *game) {
    Game *before_last = game;
    Game *before_untyped = NULL;
    unsigned count = 0;
    for (; game->replaced; game = game->replaced) {
        count++;
        before_last = game;
        before_untyped = game->replaced->typed ? before_untyped : game;
    }
    if (count <= MOST_GAMES_KEPT)
        return;
    Game *later = before_untyped ? before_untyped : before_last;
    Game *dropped = later->replaced;
    later->replaced = dropped->replaced;
    if (later->replace_change == CHANGE_SIZE)
        later->replace_change = dropped->replace_change;
    dropped->replaced = NULL;
    game_free(dropped);
}

static void put_in_place(Game **game, Game *other, Change change) {
    game_restart(*game);
    other->replaced = *game;
    other->replace_change = change;
    *game = other;
    limit_replaced(other);
}

void edit_replace(Game **game, Game *other, Change change) {
    game_forget_changes(other);
    other->typed = other->changed = false;
    game_set_chosen(other, (Settings){0});
    put_in_place(game, other, change);
}

bool edit_may_restore_other(const Game *game) {
    while (game->replaced && game->replace_change == CHANGE_SIZE)
        game = game->replaced;
    return game->replaced != NULL;
}

// A game of another size is still the same game.
static void hand_over(Game *from, Game *to) {
    to->notes = from->notes;
    to->timeline = from->timeline;
    to->played = from->played;
    to->filming = from->filming;
    to->typed = from->typed;
    to->changed = true;
    game_show_again(to);
    from->typed = from->changed = false;
    from->notes = (Buffer){0};
    from->timeline = (Timeline){0};
}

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

bool edit_resize(Game **game, Size size, Origin origin, const Place *where) {
    Game *old = *game;
    Settings settings = old->settings;
    settings.size.value = size;
    settings.size.origin = origin;
    Game *resized = memory_alloc(1, sizeof *resized);
    if (!check_memory(resized, where))
        return false;
    *resized = (Game){old->world, .generation = old->generation, .epoch = old->epoch};
    law_hold(old->world.law);
    resized->world.board = centred_board(&old->world, size, where);
    if (!resized->world.board || is_cancelled(where) || !game_configure(resized, settings, where)) {
        game_free(resized);
        return false;
    }
    resized->journal_complete = old->journal_complete && journal_last(old->journal) == 0 &&
                                is_centred_on(old->world.board, size);
    hand_over(old, resized);
    put_in_place(game, resized, CHANGE_SIZE);
    return true;
}

// ---- Undoing

Change edit_last_change(const Game *game) {
    const Change change = (Change)journal_last(game->journal);
    return change == CHANGE_NONE && game->replaced ? game->replace_change : change;
}

// Brings back the game that was replaced, and gives it what has been chosen since.
static bool undo_replace(Game **game, const Place *where) {
    Game *old = (*game)->replaced;
    Settings since = (*game)->chosen_since;
    since.size = (Settings){0}.size; // that of a new game
    // Once a game has been played, what a list chooses counts as the player's.
    if (old->played && since.law.origin == ORIGIN_LIST)
        since.law.origin = ORIGIN_PLAYER;
    if (old->played && since.edge.origin == ORIGIN_LIST)
        since.edge.origin = ORIGIN_PLAYER;
    Settings settings = settings_resolve(old->settings, since, where);
    if (!game_can_configure(old, settings)) {
        warn(where, NULL,
             "the RULE or EDGE given since does not suit this board, and is taken back too");
        settings = old->settings;
        since = (Settings){0};
    }
    if (!game_configure(old, settings, where))
        return false;
    if ((*game)->replace_change == CHANGE_SIZE)
        hand_over(*game, old);
    game_set_chosen(old, settings_resolve(old->chosen_since, since, SILENTLY));
    (*game)->replaced = NULL;
    game_free(*game);
    *game = old;
    return true;
}

bool edit_undo(Game **game, const Place *where) {
    Game *present = *game;
    const Change change = edit_last_change(present);
    if (change == CHANGE_NONE)
        return fail(where, NULL, "there is no change to undo%s",
                    present->generation ? " since this generation was played" : "");
    if (change == CHANGE_OLD || change == CHANGE_NEW || change == CHANGE_SIZE)
        return undo_replace(game, where);
    edit_note_change(present);
    journal_undo(present->journal, present->world.board);
    if (!board_check(present->world.board, where))
        return false;
    Settings settings = present->settings;
    if (change == CHANGE_RANDOM_AND_EDGE && settings.edge.origin == ORIGIN_RANDOM)
        settings.edge = (Settings){0}.edge;
    return game_configure(present, settings, where);
}
