#include "tests/bench/ways.h"

#include <stdlib.h>

#include "help/console/session.h"

int play_one_way(int argc, char *argv[]) {
    Session session;
    Outcome outcome =
        session_open(&session, argc, argv) == EVENT_PLAY ? OUTCOME_BUSY : OUTCOME_FAILED;
    Plan plan = {RUN_REGARDLESS, session.options.at.value, tuning_for(1), .turnover = false};
    if (strcmp(argv[0], "best") != 0)
        plan.tuning.way = strcmp(argv[0], "step") == 0 ? WAY_STEP : WAY_LEAP;
    while (outcome == OUTCOME_BUSY)
        outcome = game_play(session.list.game, &plan, plan.stop, &session.messages.nowhere);
    session_close(&session);
    return outcome == OUTCOME_DONE ? EXIT_SUCCESS : EXIT_FAILURE;
}
