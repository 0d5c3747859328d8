#include "help/console/files.h"

#include <stdlib.h>

#include "help/console/actions.h"
#include "help/console/answers.h"
#include "help/console/dialogue.h"
#include "help/console/interrupts.h"
#include "rules/game/edit.h"
#include "rules/game/load.h"
#include "rules/game/replace.h"
#include "rules/game/save.h"

// A list may PUT another list, but that one may not, or a list could put itself for ever.
enum { DEPTH_LIMIT = 2 };

bool path_from(Text typed, const Place *where, Path *path) {
    if (typed.length > 1 && is_one_of(*typed.at, "\"'") && text_end(typed)[-1] == *typed.at)
        typed = (Text){typed.at + 1, typed.length - 2};
    const char *home = text_starts(typed, "~/") ? getenv("HOME") : NULL;
    if (home)
        text_skip(&typed, 1);
    if (memchr(typed.at, '\0', typed.length) ||
        snprintf(path->text, PATH_SIZE, "%s%.*s", home ? home : "", (int)typed.length, typed.at) >=
            PATH_SIZE)
        return fail(where, typed.at, "%s is no name for a file: the limit is %d bytes, and no NUL",
                    quote(typed).text, PATH_SIZE - 1);
    return true;
}

static bool hear_list(Session *session, const Place *file) {
    if (session->depth > DEPTH_LIMIT)
        return fail(file, NULL, "a list that is PUT by another cannot PUT a list itself");
    if (!session_new_game(session, file))
        return false;
    while (session->stage != STAGE_DONE) {
        if (session->stage == STAGE_PLAY) // what follows must be read before it is played
            session->stage = STAGE_OVER;
        dialogue_hear(session);
    }
    return session->status == STATUS_OK &&
           (game_has_board(session->game) ||
            fail(file, NULL, "the list ends before it gives a size"));
}

// A list is the answers to a dialogue, so it is read by holding one.
static Game *read_list(Session *outer, Source *source, const Overrides *overrides) {
    const Place file = whole_file(&source->place);
    Session session = {.options = outer->options,
                       .voice = outer->voice,
                       .nowhere = outer->nowhere,
                       .overrides = *overrides,
                       .random = outer->random,
                       .input = source,
                       .manner = MANNER_FILE,
                       .depth = outer->depth + 1,
                       .listed = outer->listed};
    const bool read = hear_list(&session, &file);
    outer->listed = session.listed;
    if (read)
        return session.game;
    game_free(session.game);
    return NULL;
}

Game *files_read(Session *session, Source *source, Format format, const Overrides *overrides) {
    return format == FORMAT_LIST ? read_list(session, source, overrides)
                                 : load_game(source, format, overrides, session->random);
}

Game *files_open(Session *session, const char *name, const Overrides *overrides,
                 const Place *where) {
    Source source;
    Format format;
    if (!find_file(name, where, &source))
        return NULL;
    Game *game =
        format_detect(&source, &format) ? files_read(session, &source, format, overrides) : NULL;
    source_close(&source);
    return game;
}

bool do_old(Session *session, Text arguments, const Place *where) {
    Path name;
    Game *game = path_from(arguments, where, &name)
                     ? files_open(session, name.text, &session->overrides, where)
                     : NULL;
    if (!game)
        return false;
    game->laws_chosen = true;
    edit_replace(&session->game, game);
    session_begin_cells(session);
    return true;
}

// At a terminal the player decides; a pipe cannot have meant it.
static bool may_overwrite(Session *session, const char *path, const Place *where) {
    if (!session_is_dialogue(session))
        return fail(where, NULL, "%s exists, and SAVE in a pipe replaces no file: use \"--output\"",
                    quote_path(path).text);
    char question[QUOTE_LIMIT + sizeof " exists.  replace it? "];
    snprintf(question, sizeof question, "%s exists.  replace it? ", quote_path(path).text);
    voice_prompt(session->voice, question);
    Text answer;
    const bool yes = session_read(session, &answer) && answer_is_yes(text_trim(answer));
    if (!yes)
        voice_say(session->voice, "not saved");
    return yes;
}

bool do_save(Session *session, Text arguments, const Place *where) {
    Path path;
    Format format = session->options->format;
    if (!path_from(arguments, where, &path) || !save_format_for(path.text, where, &format) ||
        !save_check(session->game, format, where))
        return false;
    if (replace_would_overwrite(path.text) && !may_overwrite(session, path.text, where))
        return session_is_dialogue(session);
    interrupts_catch();
    const bool saved = save_game(session->game, path.text, format, where);
    interrupts_release();
    if (saved)
        voice_say(session->voice, "saved %s", quote_path(path.text).text);
    return saved;
}
