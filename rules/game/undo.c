#include "rules/game/undo.h"

// Each keeps a whole board.
enum { MOST_RESIZES_KEPT = 16 };

// ---- Replacing

void edit_replace(Game **game, Game *loaded) {
    Game *old = *game;
    Game *first = old; // of its sizes
    while (first->resized && first->replaced)
        first = first->replaced;
    game_restart(old);
    game_free(first->replaced);
    first->replaced = NULL;
    game_forget_changes(loaded);
    loaded->replaced = old;
    loaded->resized = loaded->typed = false;
    loaded->chosen_since = (Settings){0};
    *game = loaded;
}

// A game of another size is still the same game.
static void hand_over(Game *from, Game *to) {
    game_restart(from);
    to->notes = from->notes;
    to->timeline = from->timeline;
    to->played = from->played;
    to->typed = from->typed;
    game_show_again(to);
    from->notes = (Buffer){0};
    from->timeline = (Timeline){0};
}

static Board *centred_board(const World *world, Size size, const Place *where) {
    const Box box = board_bounds(world->board);
    const Box centred = {size_centred(box.size, size), box.size};
    if (box.size.rows == 0)
        return board_moved(world->board, size, (Point){0, 0}, where);
    if (box_is_within(centred, frame_reach((Frame){size, world->edge, world->seam})))
        return board_moved(world->board, size, point_minus(centred.corner, box.corner), where);
    complain(where, NULL, "the counters do not fit on a board of %s: they need %s",
             size_text(size).text, size_text(box.size).text);
    return NULL;
}

bool edit_resize(Game **game, Size size, Origin origin, const Place *where) {
    Game *old = *game;
    Settings settings = old->settings;
    settings.size.value = size;
    settings.size.origin = origin;
    Game *resized = memory_alloc(1, sizeof *resized);
    if (!check_memory(resized, where))
        return false;
    *resized = (Game){old->world, .resized = true, .generation = old->generation,
                      .epoch = old->epoch, .unseen = old->unseen};
    law_hold(old->world.law);
    resized->world.board = centred_board(&old->world, size, where);
    if (!resized->world.board || is_cancelled(where) || !game_configure(resized, settings, where)) {
        game_free(resized);
        return false;
    }
    hand_over(old, resized);
    resized->replaced = old;
    *game = resized;
    for (unsigned kept = 1; old->replaced && kept < MOST_RESIZES_KEPT; kept++)
        old = old->replaced;
    game_free(old->replaced);
    old->replaced = NULL;
    return true;
}

// ---- Undoing

Change edit_last_change(const Game *game) {
    const Change change = (Change)journal_last(game->journal);
    if (change != CHANGE_NONE || !game->replaced)
        return change;
    return game->resized ? CHANGE_SIZE : CHANGE_OLD;
}

// Brings back the game that was replaced, and gives it what has been chosen since.
static bool undo_replace(Game **game, const Place *where) {
    Game *old = (*game)->replaced;
    Settings since = (*game)->chosen_since;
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
    }
    if (!game_configure(old, settings, where))
        return false;
    if ((*game)->resized)
        hand_over(*game, old);
    old->chosen_since = settings_resolve(old->chosen_since, since, SILENTLY);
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
    if (change == CHANGE_OLD || change == CHANGE_SIZE)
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
