#include "help/console/startup.h"

#include <time.h>
#include <unistd.h>

#include "help/console/files.h"
#include "help/console/interrupts.h"
#include "help/console/topics.h"
#include "rules/game/edit.h"
#include "rules/game/replace.h"

enum { OUTPUT_BUFFER_SIZE = 1 << 16, FRESH_SEEDS = 1000000000 };

// A screenful of --watch is to reach the terminal in one piece, and so is a message.
static void buffer_output(void) {
    static char output[OUTPUT_BUFFER_SIZE];
    static char errors[BUFSIZ];
    setvbuf(stdout, output, _IOFBF, sizeof output);
    setvbuf(stderr, errors, _IOFBF, sizeof errors);
}

// Short enough to type in again.
static uint64_t fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return bits_mix(bits_mix((uint64_t)now.tv_sec << 32 | (uint64_t)getpid()) +
                    (uint64_t)now.tv_nsec) %
           FRESH_SEEDS;
}

static Status run_errand(const Session *session) {
    const Options *options = session->options;
    if (options->errand == ERRAND_USAGE)
        options_print_usage();
    else if (options->errand == ERRAND_VERSION)
        puts("life " LIFE_VERSION);
    else if (options->errand == ERRAND_LIST)
        topics_print_catalog(stdout);
    else if (!topics_print(text_of(options->topic ? options->topic : ""), stdout,
                           &session->nowhere))
        return STATUS_BAD_USAGE;
    return STATUS_OK;
}

static Status read_overrides(Session *session) {
    const Options *options = session->options;
    Overrides *overrides = &session->overrides;
    *overrides = (Overrides){.size = options->size, .edge = options->edge};
    if (!options->rule)
        return STATUS_OK;
    const Place place = {.listener = session->nowhere.listener, .file = "--rule"};
    Rule rule;
    const RuleSearch search =
        find_rule(options->rule, &place, nearest_to(text_of(options->rule)), &rule);
    if (search == RULE_FOUND) {
        overrides->law = law_hold(rule.law);
        overrides->frame = rule.frame;
    }
    rule_free(&rule);
    if (search == RULE_UNREADABLE)
        return STATUS_BAD_INPUT;
    return search == RULE_FOUND ? STATUS_OK : STATUS_BAD_USAGE;
}

static Game *random_game(Session *session) {
    const Overrides *overrides = &session->overrides;
    const Place *where = &session->nowhere;
    Game *game = game_new(overrides, where);
    if (!game)
        return NULL;
    if (game_set_size(game, overridden_size(overrides, TELETYPE_PAGE), where) &&
        edit_scatter(game, session->options->chance, session->random, where))
        return game;
    game_free(game);
    return NULL;
}

static bool start_with(Session *session, Game *game) {
    session->game = game;
    if (!game)
        return false;
    session_tell_seed(session);
    if (session_is_dialogue(session)) {
        game->laws_chosen |= session->options->file != NULL;
        session_begin_cells(session);
    } else {
        game_forget_changes(game);
        session->manner = MANNER_FILE;
        session->stage = session->options->errand == ERRAND_CHECK ? STAGE_DONE : STAGE_PLAY;
    }
    return true;
}

static bool start(Session *session) {
    const Options *options = session->options;
    const bool from_stdin = !options->file || strcmp(options->file, "-") == 0;
    if (options->random)
        return start_with(session, random_game(session));
    if (!from_stdin)
        return start_with(
            session, files_open(session, options->file, &session->overrides, &session->nowhere));
    Format format = FORMAT_LIST;
    if (!session_is_dialogue(session) && !format_detect(session->input, &format))
        return false;
    if (format != FORMAT_LIST || options->file || options->errand == ERRAND_CHECK)
        return start_with(session,
                          files_read(session, session->input, format, &session->overrides));
    return session_new_game(session, &session->nowhere);
}

static Manner manner_for(const Options *options) {
    const bool terminal = isatty(STDIN_FILENO);
    const bool asks = options->interactive || (terminal && !options->file && !options->random);
    if (!asks || options->errand == ERRAND_CHECK)
        return MANNER_PIPE;
    return terminal ? MANNER_TERMINAL : MANNER_ECHO;
}

static Status prepare(Console *console, int argc, char *const argv[]) {
    Session *session = &console->session;
    const Options *options = &console->options;
    if (!options_parse(argc, argv, &session->nowhere, &console->options))
        return STATUS_BAD_USAGE;
    if (options->errand > ERRAND_CHECK)
        return run_errand(session);
    const Status status = read_overrides(session);
    if (status != STATUS_OK)
        return status;
    if (options->output && options->errand == ERRAND_PLAY &&
        !replace_check(options->output, &session->nowhere))
        return STATUS_BAD_INPUT;
    console->random.seed = options->seeded ? options->seed : fresh_seed();
    session->manner = manner_for(options);
    console->input = source_from_stdin(&console->voice.listener, session_is_dialogue(session));
    return start(session) ? STATUS_OK : STATUS_BAD_INPUT;
}

bool console_open(Console *console, int argc, char *const argv[]) {
    *console = (Console){.voice = voice_new(),
                         .session = {.options = &console->options,
                                     .voice = &console->voice,
                                     .nowhere = voice_place(&console->voice),
                                     .random = &console->random,
                                     .input = &console->input,
                                     .stage = STAGE_DONE}};
    buffer_output();
    interrupts_prepare();
    console->session.status = prepare(console, argc, argv);
    console->voice.in_dialogue =
        console->session.stage != STAGE_DONE && session_is_dialogue(&console->session);
    return console->session.stage != STAGE_DONE;
}

Status console_close(Console *console) {
    Session *session = &console->session;
    session_check_output(session, true);
    game_free(session->game);
    law_release(session->overrides.law);
    source_close(&console->input);
    return session->status;
}
