#include "help/console/actions.h"

#include "help/console/answers.h"
#include "help/console/topics.h"
#include "rules/formats/picture.h"

bool do_help(Session *session, Text arguments, const Place *where) {
    return session_may_list(session, TOPIC_SIZE_LIMIT) &&
           topics_print(arguments, session_listing(session), where);
}

bool do_catalog(Session *session, Text arguments, const Place *where) {
    (void)arguments, (void)where;
    if (!session_may_list(session, TOPIC_SIZE_LIMIT))
        return false;
    topics_print_catalog(session_listing(session));
    return true;
}

bool do_show(Session *session, Text arguments, const Place *where) {
    (void)arguments;
    const World *world = &session->game->world;
    const bool wide = session->options->wide;
    Picture picture;
    if (!session_may_list(session, picture_numbered_bytes(world->board.size, wide)) ||
        !picture_init(&picture, world, wide, where))
        return false;
    picture_write_numbered(&picture, session_listing(session));
    picture_free(&picture);
    return true;
}

bool do_step(Session *session, Text arguments, const Place *where) {
    uint64_t steps = 1;
    if (arguments.length && !text_is_number(arguments, 0, GENERATION_LIMIT, &steps))
        return fail(where, arguments.at,
                    "expected a number of generations, up to the limit of 2^63 - 1, found %s",
                    quote(arguments).text);
    session->steps = steps;
    session->stepping = true;
    answer_play(session);
    return true;
}

bool do_continue(Session *session, Text arguments, const Place *where) {
    (void)arguments, (void)where;
    if (session->stage != STAGE_SIZE)
        answer_go(session);
    return true;
}

bool do_new(Session *session, Text arguments, const Place *where) {
    (void)arguments;
    return session_new_game(session, where);
}

bool do_bye(Session *session, Text arguments, const Place *where) {
    (void)arguments, (void)where;
    session->stage = STAGE_DONE;
    return true;
}
