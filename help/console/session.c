#include "help/console/session.h"

#include <errno.h>
#include <inttypes.h>

static void begin_game(Session *session) {
    session->stage = game_has_board(session->game) ? STAGE_CELLS : STAGE_SIZE;
    session->list = (ListSoFar){0};
    session->printed = 0;
    session->introduced = session->has_csv_header = false;
}

bool session_new_game(Session *session, const Place *where) {
    Game *game = game_new(&session->overrides, where);
    const Size size = session->overrides.size;
    if (!game || (size.rows && !game_set_size(game, size, where))) {
        game_free(game);
        return false;
    }
    game_free(session->game);
    session->game = game;
    begin_game(session);
    return true;
}

void session_begin_cells(Session *session) {
    begin_game(session);
    session->list.loaded = true;
}

void session_fail(Session *session) {
    session->status = STATUS_BAD_INPUT;
    session->stage = STAGE_DONE;
}

bool session_read(Session *session, Text *line) {
    const bool read = source_line(session->input, line);
    if (session->manner == MANNER_ECHO || (session->manner == MANNER_TERMINAL && !read))
        voice_echo(read ? *line : text_of(""));
    if (!read && session->manner == MANNER_TERMINAL && !session->input->failed)
        session->input->ended = false; // after Ctrl-D, more may be typed
    return read;
}

void session_tell_seed(Session *session) {
    if (session->random->draws == 0 || session->options->seeded || session->told_seed ||
        session->options->errand == ERRAND_CHECK)
        return;
    session->told_seed = true;
    voice_tell(session->voice, "the seed is %" PRIu64 ": \"--seed %" PRIu64 "\" repeats this board",
               session->random->seed, session->random->seed);
}

FILE *session_listing(const Session *session) {
    const Options *options = session->options;
    return options->view == VIEW_NOTHING || options->errand == ERRAND_CHECK ? stderr : stdout;
}

bool session_may_list(Session *session, uint64_t bytes) {
    if (session->manner == MANNER_TERMINAL)
        session->listed = 0;
    if (session->listed + bytes > PRINTOUT_LIMIT)
        return fail(&session->input->place, NULL, "the listings would pass their limit of %d MiB",
                    PRINTOUT_LIMIT_MIB);
    session->listed += bytes;
    return true;
}

bool session_check_output(Session *session, bool flush) {
    if ((!flush || fflush(stdout) == 0) && !ferror(stdout))
        return true;
    complain(&session->nowhere, NULL, "cannot write the standard output: %s", strerror(errno));
    clearerr(stdout);
    session_fail(session);
    return false;
}
