// Opens a session from the command line, and closes it. There are four ways to start: an action
// such as --help, which is all; --soups, likewise; games from FILEs or --random; or questions.
#include "help/console/session.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "help/console/canvas.h"
#include "help/console/manual.h"
#include "help/console/signals.h"
#include "help/console/terminal.h"
#include "rules/base/version.h"
#include "rules/game/find.h"

// More seeds would repeat a board less often, and be longer to type in again.
enum { FRESH_SEEDS = 1000000000 };

Game *session_find_unsaved(const Session *session) {
    const Recorder *recorder = &session->printer.recorder;
    Game *game = session->list.game;
    const Game *written = recorder_find_due(recorder, game);
    if (written && (recorder_animates(recorder) || !save_check(written, recorder->to, SILENTLY)))
        written = NULL;
    for (unsigned back = 1; game; game = history_game(session->list.game, back++))
        if (game->typed && game != written && !board_is_empty(game->world.board))
            return game;
    return NULL;
}

void session_save_output(Session *session) {
    Printer *printer = &session->printer;
    signals_catch(CANCEL_NEVER);
    if (!recorder_catch_up(&printer->recorder, session->list.game,
                           printer_page(printer, &session->messages.nowhere)))
        session->status = STATUS_BAD_INPUT;
    signals_release();
}

void session_tell_seed(Session *session) {
    const Options *options = &session->options;
    const bool is_random =
        session->random.draws > 0 || law_has_chance(session->list.game->world.law);
    if (!is_random || session->told_seed || (options->seed.given && !*session->seed_needs.text) ||
        options->action == ACTION_CHECK)
        return;
    session->told_seed = true;
    const Phrase seed =
        phrase("the seed is %" PRIu64 ": \"--seed %" PRIu64 "%s\" repeats this board",
               session->random.seed, session->random.seed, session->seed_needs.text);
    messages_tell(&session->messages, seed.text);
}

void session_tell_edge(const Session *session) {
    static const char *const HINTS[] = {
        [EDGE_DEAD] = "nothing is born off the board",
        [EDGE_WRAP] = "opposite sides are joined",
        [EDGE_ENDLESS] = "the board is a part of the plane",
        [EDGE_TUBE] = "two sides are joined, and the others are endless",
        [EDGE_CHANNEL] = "two sides are dead, and the others are endless",
        [EDGE_SHIFTED] = "opposite sides are joined, one pair with a shift",
        [EDGE_KLEIN] = "opposite sides are joined, one pair reversed",
        [EDGE_CROSS] = "opposite sides are joined, both pairs reversed",
        [EDGE_SPHERE] = "the top is joined to the left, and the bottom to the right"};
    const Settings options = session->context.settings;
    const Game *game = session->list.game;
    const Origin origin = game->settings.edge.origin;
    const bool by_laws = origin == ORIGIN_DEFAULT && options.law.origin == ORIGIN_DEFAULT;
    const bool by_file = origin > options.edge.origin && origin < ORIGIN_OPTION;
    const Edge edge = game->world.edge;
    if ((by_laws || by_file) && HINTS[edge])
        messages_hint(
            &session->messages,
            phrase("this game comes with the edge %s: %s", edge_name(edge), HINTS[edge]).text);
}

static void take_input(Session *session, Input input) {
    session->input = input;
    session->messages.in_dialogue = input_is_dialogue(&input);
    session->printer.can_break = input.mode == INPUT_TERMINAL;
}

void session_start_dialogue(Session *session) {
    if (session->input.mode == INPUT_TERMINAL)
        return;
    source_close(&session->terminal);
    source_from_stdin(&session->terminal, &session->messages.listener, true);
    session->terminal.descriptor = terminal_keyboard();
    session->aside = session->input;
    session->aside_game = session->list.game->serial;
    take_input(session, (Input){INPUT_TERMINAL, .source = &session->terminal});
}

void session_end_dialogue(Session *session) {
    if (session->aside.source && session->aside_game == session->list.game->serial) {
        take_input(session, session->aside);
        session->aside.source = NULL;
    }
}

// ---- Random boards

// Makes a game with a random board, of the usual size unless the settings have one.
static Game *random_game(Session *session, Settings settings, Chance chance, Random *random) {
    const Options *options = &session->options;
    const Place *where = &session->messages.nowhere;
    const bool fills_window = options_view(options)->in_place && terminal_can_draw(STDOUT_FILENO) &&
                              settings.size.origin == ORIGIN_DEFAULT;
    const Size usual = fills_window ? canvas_board_size(options->wide) : TELETYPE_PAGE;
    settings = settings_resolve((Settings){.size.value = usual}, settings, where);
    settings.size.origin = ORIGIN_OPTION; // so that it is not asked for
    Game *game = game_new(settings, where);
    if (!game || !edit_scatter(game, chance, options->symmetry, text_of(""), random, where)) {
        game_free(game);
        return NULL;
    }
    game->world.seed = random->seed;
    if (fills_window)
        session->seed_needs = phrase(" --size %s", size_text(usual).text);
    return game;
}

bool session_another_board(Session *session) {
    const Options *options = &session->options;
    const Place *where = &session->messages.nowhere;
    Game *game = session->list.game;
    Settings settings = game->settings;
    settings.size.value = board_size(game->world.board);
    // A soup would be at the board's limit at once, and a pattern's room may be vast.
    if ((game->world.edge == EDGE_STOP || game->world.edge == EDGE_ENDLESS) &&
        settings.size.origin < ORIGIN_LIST)
        settings.size.origin = ORIGIN_DEFAULT;
    if (game->world.edge == EDGE_STOP)
        settings.edge = (Settings){0}.edge;
    Random random = {.seed = bits_mix(session->random.seed + GOLDEN_RATIO) % FRESH_SEEDS};
    Chance chance = densities_chance(&options->densities);
    if (!options->random)
        chance_parse(text_of(USUAL_PERCENT), where, &chance);
    Game *another = random_game(session, settings, chance, &random);
    if (!another || !edit_replace(game, another, CHANGE_ANOTHER, where))
        return false;
    session->random = random;
    session->told_seed = false;
    session->seed_needs = phrase("%s --size %s", options->random ? "" : " --random " USUAL_PERCENT,
                                 size_text(board_size(game->world.board)).text);
    return true;
}

void session_recall_seed(Session *session) {
    const Game *game = session->list.game;
    session->random.seed = game->world.seed;
    session->told_seed = !game->earlier; // that of the first game has been told, if it has one
}

// ---- Opening

// Makes a seed from the clock and the process number.
static uint64_t fresh_seed(void) {
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return bits_mix(bits_mix((uint64_t)now.tv_sec << 32 | (uint64_t)getpid()) +
                    (uint64_t)now.tv_nsec) %
           FRESH_SEEDS;
}

// Carries out an action that reads no game, such as --help.
static Status run_action(const Options *options, const Place *where) {
    const Text topic = text_of(options->topic ? options->topic : "");
    if (options->action == ACTION_USAGE)
        options_print_usage();
    else if (options->action == ACTION_VERSION)
        puts("life " LIFE_VERSION);
    else if (!manual_page(options->action == ACTION_LIST ? manual_print_catalog : manual_print_help,
                          topic, where))
        return STATUS_BAD_USAGE;
    return STATUS_OK;
}

static Place place_of_rule(const Place *where) {
    return (Place){.listener = where->listener, .file = "--rule"};
}

// Warns if --rule gave a History rule that is played as the plain one. That depends on the game, if
// there is one yet.
static void warn_of_history(const Session *session, const Game *game) {
    const Law *law = session->context.settings.law.value;
    const Place place = place_of_rule(&session->messages.nowhere);
    if (law && (!game || game->world.law == law))
        rule_warn_of_history(law, &place);
}

// Gives the context the settings of the command line, with the law of --rule. They hold that law
// until the session closes.
static Status read_settings(const Options *options, const Place *where, Context *context) {
    Settings *settings = &context->settings;
    *settings = options->settings;
    if (!options->rule)
        return STATUS_OK;
    const Place place = place_of_rule(where);
    Rule rule;
    const RuleSearch search = find_rule(options->rule, context->search_path, &place,
                                        nearest_to(text_of(options->rule)), &rule);
    if (search == RULE_FOUND) {
        *settings = settings_resolve(*settings, rule_settings(&rule, ORIGIN_OPTION), where);
        law_hold(settings->law.value);
    }
    rule_free(&rule);
    if (search == RULE_UNREADABLE)
        return STATUS_BAD_INPUT;
    return search == RULE_FOUND ? STATUS_OK : STATUS_BAD_USAGE;
}

static InputMode mode_for(const Options *options) {
    const bool terminal = isatty(STDIN_FILENO);
    const bool asks = options->interactive || (terminal && !*options->files && !options->each &&
                                               !options->random && !options->find.given);
    if (!asks || options->action == ACTION_CHECK)
        return INPUT_PIPE;
    return terminal ? INPUT_TERMINAL : INPUT_ECHO;
}

// Sets up the session's parts from the options, and checks --rule and --output.
static Status prepare(Session *session) {
    memory_set_limit(session->options.memory.given ? session->options.memory.value << 20 : 0);
    const Options *options = &session->options;
    const Place *where = &session->messages.nowhere;
    const InputMode mode = mode_for(options);
    session->input = (Input){mode, .source = &session->source};
    source_from_stdin(&session->source, where->listener, input_is_dialogue(&session->input));
    session->listings = options->output_only || options->action == ACTION_CHECK ? stderr : stdout;
    session->first_viewport = options->viewport;
    session->messages.listener.pedantic = options->action == ACTION_CHECK;
    session->printer = (Printer){options, &session->messages, .can_break = mode == INPUT_TERMINAL,
                                 .random = &session->random};
    session->random.seed = options->seed.given ? options->seed.value : fresh_seed();
    session->context = (Context){.random = &session->random,
                                 .home = getenv("HOME"),
                                 .search_path = {.here = true, .listed = getenv("LIFE_RULES")},
                                 .session = session};
    session->printer.recorder.to =
        (Destination){options->output, options->output_format, session->context.search_path.listed};
    session->editor =
        (Editor){&session->keyboard, &session->messages, .home = session->context.home};
    session->list = (List){&session->context, .input = &session->input};
    const Status status = read_settings(options, where, &session->context);
    if (status == STATUS_OK && options->output && options->action == ACTION_PLAY &&
        !replace_check(options->output, where))
        return STATUS_BAD_INPUT;
    return status;
}

// Starts with a game that has been loaded. A dialogue goes on among its cells. Otherwise it is the
// only game, and is played at once.
static Event start_with(Session *session, Loaded loaded) {
    if (!list_adopt(&session->list, loaded.game, &session->messages.nowhere))
        return EVENT_REFUSED;
    Game *game = session->list.game;
    assert(game);
    session_tell_seed(session);
    if (input_is_dialogue(&session->input))
        return EVENT_NEW_GAME;
    history_forget(game);
    game->forgetful = true;
    session->input.mode = INPUT_FILE;
    if (session->options.action == ACTION_CHECK || loaded.left)
        return EVENT_LEAVE;
    if (!session->options.random)
        session_tell_edge(session);
    return EVENT_PLAY;
}

// Prints the line that names one of several games, unless the view does that itself.
static bool announce(Session *session) {
    Buffer name = {0};
    session->printer.file = session->batch.name;
    if (session->options.view->form != FORM_WORDS)
        return true;
    const bool named = buffer_add_escaped(&name, text_of(session->printer.file));
    if (named)
        printf("FILE %s\n", name.bytes);
    buffer_free(&name);
    return check_memory(named, &session->messages.nowhere);
}

// Moves on to the next of several games that is to be played. Each starts as it would alone, and
// one that is bad only sets the status.
static Event start_next_file(Session *session) {
    Event event = EVENT_LEAVE;
    while (event != EVENT_PLAY && messages_check_output(&session->messages, true)) {
        Loaded loaded;
        session->random.draws = 0;
        session->messages.warnings = 0;
        if (!batch_next(&session->batch, &session->context, &session->messages.nowhere, &loaded))
            return EVENT_LEAVE;
        if (loaded.game && session->list.game && session->options.each)
            game_share_law(loaded.game, session->list.game);
        game_free(session->list.game);
        session->list.game = NULL;
        session->printer.counted = 0;
        event = start_with(session, loaded);
        if (event == EVENT_PLAY && !announce(session))
            event = EVENT_REFUSED;
        if (event == EVENT_REFUSED)
            session->status = STATUS_BAD_INPUT;
    }
    session->printer.broken = event != EVENT_PLAY;
    return session->printer.broken ? EVENT_LEAVE : event;
}

// Makes the first game: from --random, FILE or a piped pattern, or else an empty one for a list.
static Event start(Session *session) {
    const Options *options = &session->options;
    const Place *where = &session->messages.nowhere;
    if (options->random)
        return start_with(
            session,
            (Loaded){.game = random_game(session, session->context.settings,
                                         densities_chance(&options->densities), &session->random)});
    if (options_name_several(options)) {
        static char *const PIPED[] = {"-", NULL};
        session->batch = (Batch){*options->files ? options->files : PIPED, options->each,
                                 .standard_input = &session->source};
        return start_next_file(session);
    }
    const char *file = *options->files;
    if (file && strcmp(file, "-") != 0)
        return start_with(session, load_named(&session->context, file, where));
    if (!file && options->find.given && !options->interactive)
        return start_with(session, (Loaded){.game = game_new(session->context.settings, where)});
    if (!input_is_dialogue(&session->input)) {
        const Format *format = format_detect(&session->source);
        if (!format)
            return EVENT_REFUSED;
        if (!format_is_list(format) || file || options->action == ACTION_CHECK)
            return start_with(session, load_source(&session->context, &session->source, format));
    }
    return list_new_game(&session->list, where) ? EVENT_NEW_GAME : EVENT_REFUSED;
}

Event session_open(Session *session, int argc, char *argv[]) {
    *session = (Session){.goal = NO_GOAL};
    messages_init(&session->messages);
    terminal_prepare();
    signals_prepare(&session->messages.listener);
    const Place *where = &session->messages.nowhere;
    if (!options_parse(argc, argv, where, &session->options))
        session->status = STATUS_BAD_USAGE;
    else if (session->options.action > ACTION_CHECK)
        session->status = run_action(&session->options, where);
    else
        session->status = prepare(session);
    if (session->status != STATUS_OK || session->options.action > ACTION_CHECK)
        return EVENT_LEAVE;
    if (session->options.soups.given) {
        warn_of_history(session, NULL);
        session->status = play_soups(&session->printer, session->context.settings);
        return EVENT_LEAVE;
    }
    const Event event = start(session);
    if (event == EVENT_REFUSED) {
        session->status = STATUS_BAD_INPUT;
        return EVENT_LEAVE;
    }
    warn_of_history(session, session->list.game);
    session->messages.in_dialogue = input_is_dialogue(&session->input);
    return event;
}

// ---- Going on, and closing

// Starts the game of the next density, which is what it would be alone.
static Event start_next_density(Session *session) {
    session->random.draws = 0;
    if (start(session) == EVENT_PLAY)
        return EVENT_PLAY;
    session->status = STATUS_BAD_INPUT;
    return EVENT_LEAVE;
}

Event session_after_play(Session *session, EndingKind ending, bool ok) {
    session->goal = NO_GOAL;
    if (!ok)
        session->status = STATUS_BAD_INPUT;
    if (ok && !signals_pending() && densities_next(&session->options.densities))
        return start_next_density(session);
    if (options_name_several(&session->options) && !session->printer.broken)
        return start_next_file(session);
    if (session->input.mode == INPUT_FILE || session->printer.broken)
        return EVENT_LEAVE;
    if (!ok) // a player at a terminal keeps the game, to save it some other way
        return session->input.mode == INPUT_TERMINAL ? EVENT_PAUSED : EVENT_LEAVE;
    return ending_is_pause(ending) ? EVENT_PAUSED : EVENT_ENDED;
}

Event session_identify(Session *session) {
    Printer *printer = &session->printer;
    Page page = printer_page(printer, &session->messages.nowhere);
    page.out = session->listings;
    page.continued = printer->file && printer->last_view;
    const bool told = play_identify(&session->options, &session->list.game->world, &page) > 0;
    printer->last_view = told ? session->options.view : printer->last_view;
    return session_after_play(session, ENDING_STOPPED, told);
}

Status session_close(Session *session) {
    // A list that has stopped at an error is not written: it is not the board that was meant.
    if (session->list.game && session->options.action == ACTION_PLAY &&
        (session->status == STATUS_OK || session->input.mode == INPUT_TERMINAL))
        session_save_output(session);
    if (!recorder_close(&session->printer.recorder, &session->messages.nowhere) ||
        !messages_check_output(&session->messages, true))
        session->status = STATUS_BAD_INPUT;
    game_free(session->list.game);
    law_release(session->context.settings.law.value);
    batch_close(&session->batch);
    forecaster_free(&session->printer.forecaster);
    source_close(&session->source);
    source_close(&session->terminal);
    editor_free(&session->editor);
    terminal_restore();
    return session->status;
}
