// Keeps the file of --output up to date. A save is written afresh whenever its game has been played
// or changed. An animation grows by a frame for each generation, and is left whole at each pause.
#include "rules/game/recorder.h"

#include <errno.h>
#include <unistd.h>

// ---- The file of an animation

// Opens the file that is in its place, at its trailer. It returns NULL if someone has changed it.
static FILE *reopen(const GifWriter *gif) {
    FILE *file = fopen(gif->path, "r+");
    if (file && !(fseeko(file, -1, SEEK_END) == 0 && ftello(file) == (off_t)gif->length)) {
        fclose(file);
        return NULL;
    }
    return file;
}

// Cuts that file back to what it was at the last pause. If this fails too, no more can be done.
static void cut_back(const GifWriter *gif) {
    FILE *file = truncate(gif->path, (off_t)gif->length + 1) == 0 ? reopen(gif) : NULL;
    if (file) {
        putc(GIF_TRAILER, file);
        fclose(file);
    }
}

// Takes back the frames since the last pause. The next frame starts another file.
static void abandon_gif(GifWriter *gif) {
    if (gif->out.file && gif->length > 0) {
        fclose(gif->out.file);
        cut_back(gif);
    } else if (gif->out.file) {
        replace_abandon(&gif->replacement);
    }
    animation_free(&gif->animation);
    gif->out = (Output){.place = gif->out.place};
    gif->length = 0;
}

// Closes a file that has been added to where it lies, and cuts it back if that fails.
static bool close_in_place(GifWriter *gif, const Place *where) {
    const bool written = !ferror(gif->out.file);
    if (fclose(gif->out.file) == 0 && written)
        return true;
    fail_file(where, "write", gif->path);
    cut_back(gif);
    return false;
}

// Leaves a whole file, to which more may be added. A stream is whole only if this is the `last`.
static bool pause_gif(GifWriter *gif, bool last, const Place *where) {
    Output *out = &gif->out;
    if (!out->file || (out->stream && !last && fflush(out->file) == 0))
        return true;
    putc(GIF_TRAILER, out->file);
    const bool written =
        gif->length > 0 ? close_in_place(gif, where) : replace_finish(&gif->replacement, where);
    out->file = NULL;
    gif->length = out->bytes;
    if (!written || out->stream)
        abandon_gif(gif);
    return written;
}

// Leaves a whole file. The next frame starts another.
static bool finish_gif(GifWriter *gif, const Place *where) {
    const bool written = pause_gif(gif, true, where);
    abandon_gif(gif);
    return written;
}

// Opens the file for a frame: the one that is in its place if that can be, or else a new one.
static bool open_gif(GifWriter *gif, const Place *where) {
    if (!gif->out.file && gif->length > 0)
        gif->out.file = reopen(gif);
    if (gif->out.file)
        return true;
    abandon_gif(gif);
    gif->out.stream = replace_is_stream(gif->path);
    if (!replace_begin(&gif->replacement, gif->path, where))
        return false;
    gif->out.file = gif->replacement.out;
    return true;
}

// ---- An animation as a view

// Starts a play. Unless the last frame is of the present generation, that is wanted again.
static void begin_frames(void *state, Page *page, Generation first) {
    GifWriter *gif = state;
    if (!gif->animation.gif)
        gif->loop_start = first.number;
    if (!gif->animation.gif || gif->came_round)
        page->unseen = first.number;
}

static bool write_frame(void *state, Page *page, Generation generation, Window *window) {
    (void)generation;
    GifWriter *gif = state;
    const Place *where = page->where;
    if (!animation_suits(&gif->animation, window)) {
        warn(where, NULL, "the animation starts again, since its size or its colours have changed");
        if (!finish_gif(gif, where))
            return false;
    }
    if (!open_gif(gif, where) ||
        !animation_add(&gif->animation, window, page->delay, &gif->out, where))
        return false;
    if (!ferror(gif->out.file))
        return true;
    if (errno != EPIPE)
        fail_file(where, "write", gif->path);
    clearerr(gif->out.file); // once is enough to say so
    return false;
}

// Adds a frame. It leaves out a last one that is the first again, since a loop would show it twice.
static bool add_frame(void *state, Page *page, Generation generation) {
    GifWriter *gif = state;
    const Ending *ending = generation.ending;
    gif->came_round = ending && ending->kind == ENDING_STABLE && gif->animation.gif &&
                      generation.number - ending->period == gif->loop_start;
    if (gif->came_round) {
        gif->loop_start = generation.number;
        return true;
    }
    page->refused = page->limited && gif->out.bytes > PRINTOUT_LIMIT;
    if (page->refused)
        return fail(page->where, NULL,
                    "the animation has reached its limit of %d MiB: to go on without one, give "
                    "\"--generations forever\"",
                    PRINTOUT_LIMIT_MIB);
    if (page_show_window(gif, page, generation, write_frame))
        return true;
    abandon_gif(gif);
    return false;
}

const View GIF_VIEW = {.begin = begin_frames, .generation = add_frame};

bool save_as_shown(const Game *game, Destination to, Page page) {
    if (!to.format->picture)
        return save_game(game, to, page.where);
    // Only such a single frame can be cancelled. In play, a signal must leave the frames whole.
    GifWriter gif = {to.path, .out.place = *page.where};
    return add_frame(&gif, &page, (Generation){.world = &game->world}) &&
           finish_gif(&gif, page.where);
}

// ---- --output

// Whether the file lacks a game as it now is. An animation lacks only what has been played, and a
// game that has only been begun does not replace another's file.
static bool is_due(const Recorder *recorder, Game *game) {
    if (!recorder->to.path || !game->world.board)
        return false;
    if (recorder_animates(recorder))
        return game->played && game->serial != recorder->game && game->serial <= recorder->put_off;
    const bool same = game->serial == recorder->game && game->revision == recorder->revision;
    return (!recorder->written || (game->revision > 0 && !same)) &&
           (game->played || !board_is_empty(game->world.board));
}

Game *recorder_find_due(const Recorder *recorder, Game *present) {
    Game *game = present;
    for (unsigned back = 1; game; back++) {
        if (is_due(recorder, game) && (game == present || game->revision > 0))
            return game;
        game = game->played ? NULL : history_game(present, back);
    }
    return NULL;
}

void recorder_pass_over(Recorder *recorder, const Game *game) {
    recorder->written = true;
    recorder->game = game->serial;
    recorder->revision = game->revision;
}

bool recorder_catch_up(Recorder *recorder, Game *present, Page page) {
    const Game *game = recorder_find_due(recorder, present);
    if (!game)
        return true;
    if (!save_as_shown(game, recorder->to, page))
        return false;
    recorder_pass_over(recorder, game);
    return true;
}

bool recorder_begin(Recorder *recorder, const Game *game, const Place *where) {
    GifWriter *gif = &recorder->gif;
    gif->path = recorder->to.path;
    if (game->serial == recorder->game)
        return true;
    if (gif->length == 0) // a stream cannot be gone back to
        return finish_gif(gif, where);
    recorder->aside = *gif;
    *gif = (GifWriter){.path = gif->path};
    return true;
}

// Puts this play's frames into the file, or drops them. Another game's animation stays for as long
// as UNDO can bring that game back.
static bool end_frames(Recorder *recorder, Game *game, bool fit, bool paused, const Place *where) {
    const bool put_off = recorder->aside.length > 0 && (!fit || history_game(game, 1));
    if (fit && put_off)
        recorder->put_off = MAX(recorder->put_off, game->serial);
    else if (fit)
        recorder->game = game->serial;
    if (!fit || put_off)
        abandon_gif(&recorder->gif);
    if (put_off)
        recorder->gif = recorder->aside;
    else
        abandon_gif(&recorder->aside);
    recorder->aside = (GifWriter){0};
    return pause_gif(&recorder->gif, !paused, where);
}

bool recorder_end(Recorder *recorder, Game *game, bool fit, bool paused, Page page) {
    if (recorder_animates(recorder))
        return end_frames(recorder, game, fit, paused, page.where);
    game->revision++;
    // The standard output takes one file for a game, so that is not written at a pause.
    if (!fit || !recorder->to.path || (paused && strcmp(recorder->to.path, "-") == 0))
        return true;
    return recorder_catch_up(recorder, game, page);
}

bool recorder_close(Recorder *recorder, const Place *where) {
    return finish_gif(&recorder->gif, where);
}
