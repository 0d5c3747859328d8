// The commands. Each is one row of the table at the end of this file, one function here, and one
// page in help/commands/. rules/game/list.c calls them, from a terminal, a pipe or a file alike.
#include <inttypes.h>

#include "help/console/dialogue.h"
#include "help/console/finding.h"
#include "help/console/manual.h"
#include "help/console/signals.h"
#include "help/console/viewer.h"
#include "rules/board/symmetry.h"
#include "rules/game/compare.h"
#include "rules/game/find.h"
#include "rules/views/census.h"
#include "rules/views/why.h"

#define RULE_USAGE "RULE takes a string such as B36/S23, a shipped name or a file's path"

static World *world_of(const Call *call) {
    return &call->list->game->world;
}

// Returns where to tell what a command has done. A list file is told nothing, even in a dialogue.
static const Messages *messages_of(const Call *call) {
    static const Messages NONE = {.in_dialogue = false};
    return input_is_dialogue(call->list->input) ? &call->session->messages : &NONE;
}

// ---- Listings

// Counts bytes against the limit on listings, so that endless commands fill no disk.
static bool count_listing(const Call *call, uint64_t bytes) {
    uint64_t *listed = &call->session->input.listed;
    if (*listed + bytes > PRINTOUT_LIMIT)
        return fail(call->where, NULL, "the listings would pass their limit of %d MiB",
                    PRINTOUT_LIMIT_MIB);
    *listed += bytes;
    return true;
}

// Prints a page, through the pager for someone who is at the terminal and has not typed ahead.
static bool list_page(const Call *call, PagePrinter *print) {
    Session *session = call->session;
    if (call->list->input->mode == INPUT_TERMINAL && session->listings == stdout &&
        !keyboard_is_ready(&session->keyboard, 0))
        return manual_page(print, call->arguments, call->where);
    return print(call->arguments, session->listings, call->where);
}

static bool run_help(Call *call) {
    return count_listing(call, MANUAL_PAGE_LIMIT) && list_page(call, manual_print_help);
}

static bool run_catalog(Call *call) {
    return count_listing(call, MANUAL_PAGE_LIMIT) && list_page(call, manual_print_catalog);
}

static bool run_show(Call *call) {
    const Options *options = &call->session->options;
    Window window;
    const bool shown =
        window_open(&window, world_of(call), options->viewport, TELETYPE_PAGE, call->where) &&
        count_listing(call, picture_numbered_bytes(&window, options->wide)) &&
        picture_write_numbered(&window, options->wide, call->session->listings, call->where);
    window_close(&window);
    return shown;
}

static bool run_list(Call *call) {
    const World *world = world_of(call);
    const Population population = MIN(board_population(world->board), PRINTOUT_LIMIT);
    // No cell is longer than the range that holds them all, with a symbol.
    const size_t longest = strlen(range_text(board_range(world->board)).text) + sizeof ",'*'";
    if (!count_listing(call, (uint64_t)population * longest))
        return false;
    counters_write(world, &(Output){call->session->listings, .place = *call->where});
    if (population == 0)
        messages_say(messages_of(call), "there are no counters");
    return !is_cancelled(call->where);
}

static bool run_why(Call *call) {
    const Generation generation = {world_of(call), .number = call->list->game->generation};
    const uint64_t bytes =
        why_print(generation, call->arguments, call->session->listings, call->where);
    return bytes > 0 && count_listing(call, bytes);
}

// Returns the page for a listing.
static Page listing_page(const Call *call) {
    Page page = printer_page(&call->session->printer, call->where);
    page.out = call->session->listings;
    page.file = NULL;
    return page;
}

// Prints a census. Ctrl-C cuts it short, and the game is kept.
static bool run_census(Call *call) {
    const Page page = listing_page(call);
    signals_catch(CANCEL_ON_ANY);
    const uint64_t bytes = census_print(world_of(call), NULL, 0, &page);
    signals_release();
    return bytes > 0 && count_listing(call, bytes);
}

static bool run_identify(Call *call) {
    const Page page = listing_page(call);
    const uint64_t bytes = play_identify(&call->session->options, world_of(call), &page);
    return bytes > 0 && count_listing(call, bytes);
}

static bool run_compare(Call *call) {
    const Page page = listing_page(call);
    Path path;
    bool placed;
    if (!path_from(call->arguments, call->list->context->home, call->where, &path))
        return false;
    Game *other = list_open_other(call->list, path.text, call->where, &placed);
    const uint64_t bytes = other ? compare_worlds(world_of(call), &other->world, placed, &page) : 0;
    game_free(other);
    return bytes > 0 && count_listing(call, bytes);
}

// ---- Editing the board

// Tells what has been done, and the population. Returns true, for a handler to end with.
static bool say_done(const Call *call, const char *done) {
    dialogue_say_population(messages_of(call), done, world_of(call));
    return true;
}

static Text take_last_word(Text *text) {
    const char *const end = text_end(*text);
    while (text->length && !is_one_of(text_end(*text)[-1], " \t"))
        text->length--;
    const Text word = text_between(text_end(*text), end);
    *text = text_trim(*text);
    return word;
}

static bool read_turns(Text word, const Place *where, unsigned *quarters) {
    Text digits = word;
    int64_t turns;
    if (!text_signed(&digits, &turns) || digits.length || turns < -4 || turns > 4)
        return fail(where, word.at, "TURN takes a number of quarter turns: 1, 2 or 3");
    *quarters = (unsigned)(turns + 4) % 4;
    return true;
}

// Takes "TURN n", "FLIP" and "AFTER n", in any order, from the end.
static bool take_turns(Text *arguments, const Place *where, Pose *pose) {
    for (bool turned = false, played = false;;) {
        Text rest = *arguments;
        const Text last = take_last_word(&rest);
        Text before = rest;
        const Text last_but_one = take_last_word(&before);
        if (text_is(last, "FLIP") && !pose->flipped && rest.length) {
            pose->flipped = true;
        } else if (!turned && (text_is(last, "TURN") || text_is(last_but_one, "TURN")) &&
                   rest.length) {
            if (!read_turns(last, where, &pose->turns))
                return false;
            turned = true;
            rest = before;
        } else if (!played && (text_is(last, "AFTER") || text_is(last_but_one, "AFTER")) &&
                   rest.length) {
            if (!text_is_count(last, 0, GENERATION_LIMIT, &pose->after))
                return fail(where, last.at, "AFTER takes a number of generations, such as 2");
            played = true;
            rest = before;
        } else {
            return true;
        }
        *arguments = rest;
    }
}

// Whether OLD would find something of this name. A file is not opened, since it may be a pipe.
static bool is_findable(Text name, const char *home) {
    Path path;
    Source source;
    if (!path_from(name, home, SILENTLY, &path))
        return false;
    if (find_script_exists(path.text))
        return true;
    const bool found = find_file(path.text, SILENTLY, &source);
    if (found)
        source_close(&source);
    return found;
}

// Takes "[row,col] [TURN n] [FLIP] [AFTER n]" from the end of PUT's arguments, and leaves the name.
// It works from the end, since a name may hold spaces and digits.
static bool take_pose(const Call *call, Text *arguments, Pose *pose) {
    const Range reach = board_reach(world_of(call)->board);
    const Place *where = call->where;
    enum { MOST_WORDS = 4 }; // as in "( 3 , 4)"
    *pose = (Pose){0};
    if (!take_turns(arguments, where, pose))
        return false;
    Text name = *arguments;
    for (unsigned words = 0; words < MOST_WORDS; words++) {
        const Text position = text_between(take_last_word(&name).at, text_end(*arguments));
        Pair pair;
        if (name.length && pair_parse(position, false, SILENTLY, &pair)) {
            *arguments = name;
            Range square = {0};
            const bool within = pair_as_range(&pair, reach, where, &square);
            pose->corner = square.first;
            return within;
        }
    }
    pose->centred = true;
    name = *arguments;
    if (pairs_intended(take_last_word(&name)) &&
        !is_findable(*arguments, call->list->context->home))
        return fail(where, arguments->at,
                    "expected a name and a square, as in PUT GLIDER 2,3 TURN 1 FLIP");
    return true;
}

// Whether a name is that of a text file, or ends as a pattern's does.
static bool is_file_name(Text name, const char *home) {
    Path path;
    return path_from(name, home, SILENTLY, &path) &&
           ((find_script_exists(path.text) && !source_is_binary(path.text)) ||
            (text_has(name, '.') && format_for_path(path.text, SILENTLY)));
}

// Takes words in double quotes from the front of PUT's arguments, but leaves the closing quote to
// stand for a name. A file's name may be quoted too, and is no words.
static bool take_quoted_words(Text *arguments, const char *home, Text *words) {
    Text quoted = *arguments;
    while (quoted.length > 1 && text_end(quoted)[-1] != '"')
        quoted.length--;
    if (quoted.length < 2 || *quoted.at != '"' || is_file_name(quoted, home))
        return false;
    *words = (Text){quoted.at + 1, quoted.length - 2};
    text_skip(arguments, quoted.length - 1);
    return true;
}

// Whether a blank and a quote come before a command's arguments. The line's reader skips a quote
// that is not closed, since it may be a spreadsheet's.
static bool follows_lone_quote(Text arguments) {
    return arguments.at[-1] == '"' && is_one_of(arguments.at[-2], " \t");
}

static bool run_put(Call *call) {
    static const char *const DONE[] = {[LANDING_APART] = "placed",
                                       [LANDING_TOUCHING] = "placed, on or next to other counters",
                                       [LANDING_NOTHING] = "there is nothing to place"};
    const char *const home = call->list->context->home;
    Text name = call->arguments;
    Text words;
    Pose pose;
    Path path;
    Landing landing = LANDING_APART;
    const bool lettered = take_quoted_words(&name, home, &words);
    if (!take_pose(call, &name, &pose) || !path_from(name, home, call->where, &path))
        return false;
    if (follows_lone_quote(call->arguments) && !is_findable(name, home))
        return fail(call->where, name.at - 1,
                    "words need a closing quote too, as in PUT \"HELLO\"");
    if (lettered && name.length > 1)
        return fail(call->where, name.at + 1,
                    "expected a square after the words, as in PUT \"HELLO\" 2,3");
    pose.landing = messages_of(call)->in_dialogue ? &landing : NULL;
    return (lettered ? list_put_words(call->list, words, pose, call->where)
                     : list_put(call->list, path.text, pose, call->where)) &&
           say_done(call, DONE[landing]);
}

static bool run_random(Call *call) {
    const Edge edge = world_of(call)->edge;
    Text symbol = call->arguments;
    const Text percent = symbol.length ? text_word(&symbol) : text_of(USUAL_PERCENT);
    symbol = text_trim(symbol);
    if (text_is(text_first_word(symbol), "%") && !text_has(percent, '%'))
        text_word(&symbol);
    Chance chance;
    if (!chance_parse(percent, call->where, &chance) ||
        !edit_scatter(call->list->game, chance, call->session->options.symmetry, text_trim(symbol),
                      call->list->context->random, call->where))
        return false;
    say_done(call, "scattered");
    if (world_of(call)->edge != edge)
        messages_say(messages_of(call),
                     "the edge is now dead, so that the game can go on at the border");
    return true;
}

// Counts the population only for a player who is to be told, since that may take a while.
static Population population_to_tell(const Call *call) {
    return messages_of(call)->in_dialogue ? board_population(world_of(call)->board) : 0;
}

// Tells how many counters have gone, of those that there were before.
static bool say_erased(const Call *call, Population before) {
    const Population gone = before - population_to_tell(call);
    return say_done(call, phrase("erased %s", population_text(gone).text).text);
}

static bool run_erase(Call *call) {
    const Population before = population_to_tell(call);
    return edit_erase(call->list->game, call->arguments, call->where) && say_erased(call, before);
}

// Reads the range that ends a command, and cuts it to the board. If there is none, it is all.
static bool read_range(const Call *call, Text text, Range *range) {
    const Range reach = board_reach(world_of(call)->board);
    Pairs pairs = pairs_of(text, false, call->where);
    Pair pair;
    *range = reach;
    if (text_trim(text).length == 0)
        return true;
    if (pairs_intended(text) && pairs_next(&pairs, &pair) && pair.range && !pair.symbol.length &&
        !text_trim(pairs.rest).length)
        return pair_as_cut_range(&pair, reach, call->where, range);
    return !pairs.failed &&
           fail(call->where, text_trim(text).at, "expected a range, such as 2,3:9,12, found %s",
                quote(text_trim(text)).text);
}

static bool run_keep(Call *call) {
    const Population before = population_to_tell(call);
    Range range;
    return read_range(call, call->arguments, &range) &&
           edit_keep(call->list->game, range, CHANGE_KEEP, call->where) && say_erased(call, before);
}

static bool run_clear(Call *call) {
    const Population before = population_to_tell(call);
    return edit_keep(call->list->game, range_of((Box){0}), CHANGE_CLEAR, call->where) &&
           say_erased(call, before);
}

static bool run_move(Call *call) {
    const Point most = {PLANE_LIMIT / 2, PLANE_LIMIT / 2};
    Pairs pairs = pairs_of(call->arguments, false, call->where);
    Pair by;
    Range range;
    if (!pairs_intended(call->arguments) || !pairs_next(&pairs, &by) || by.range ||
        by.symbol.length)
        return !pairs.failed &&
               fail(call->where, call->arguments.at,
                    "expected how many rows down and columns right, as in MOVE 2,-3");
    const Point shift = {by.row.value, by.column.value};
    if (!range_has((Range){point_times(most, -1), most}, shift))
        return fail(call->where, call->arguments.at, "one MOVE goes at most 2^61 squares each way");
    return read_range(call, pairs.rest, &range) &&
           edit_move(call->list->game, range, 0, shift, CHANGE_MOVE, call->where) &&
           say_done(call, "moved");
}

static bool run_turn(Call *call) {
    Text rest = call->arguments;
    Pairs pairs = pairs_of(rest, false, SILENTLY);
    Pair pair;
    unsigned quarters = 1;
    Range range;
    const bool counted = rest.length && !(pairs_next(&pairs, &pair) && pair.range);
    return (!counted || read_turns(text_word(&rest), call->where, &quarters)) &&
           read_range(call, rest, &range) &&
           edit_move(call->list->game, range, symmetry_of_turns(false, quarters), (Point){0, 0},
                     CHANGE_TURN, call->where) &&
           say_done(call, "turned");
}

static bool run_flip(Call *call) {
    Range range;
    return read_range(call, call->arguments, &range) &&
           edit_move(call->list->game, range, symmetry_of_turns(true, 0), (Point){0, 0},
                     CHANGE_FLIP, call->where) &&
           say_done(call, "flipped");
}

static bool run_draw(Call *call) {
    return viewer_draw(call->session, call->where) && say_done(call, "drawn");
}

static bool run_undo(Call *call) {
    static const char *const CHANGES[] = {[CHANGE_CELLS] = "the last line of cells",
                                          [CHANGE_DRAW] = "the last stroke",
                                          [CHANGE_ERASE] = "the last ERASE",
                                          [CHANGE_PUT] = "the last PUT",
                                          [CHANGE_PASTE] = "the last paste",
                                          [CHANGE_SIZE] = "the last SIZE",
                                          [CHANGE_KEEP] = "the last KEEP",
                                          [CHANGE_CLEAR] = "the last CLEAR",
                                          [CHANGE_MOVE] = "the last MOVE",
                                          [CHANGE_TURN] = "the last TURN",
                                          [CHANGE_FLIP] = "the last FLIP",
                                          [CHANGE_RANDOM] = "the last RANDOM",
                                          [CHANGE_RANDOM_AND_EDGE] = "the last RANDOM",
                                          [CHANGE_NEW] = "NEW",
                                          [CHANGE_SEARCH] = "the last search",
                                          [CHANGE_ANOTHER] = "the last random board",
                                          [CHANGE_OLD] = "OLD, and the laws that it brought"};
    const Edge before = world_of(call)->edge;
    const ChangeKind change = history_last(call->list->game);
    if (!edit_undo(call->list->game, call->where))
        return false;
    const Edge edge = world_of(call)->edge;
    messages_say(messages_of(call), "taking back %s%s%s", CHANGES[change],
                 edge != before ? ".  the edge is now " : "",
                 edge != before ? edge_name(edge) : "");
    return say_done(call, "undone");
}

// ---- The size, the edge and the laws

// Gives the size for SIZE FIT: the counters, with a margin all round.
static bool fitting_size(const Board *board, const Place *where, Size *size) {
    const Size counters = board ? board_bounds(board).size : (Size){0};
    if (counters.rows == 0)
        return fail(where, NULL, "there are no counters for a board to fit");
    return size_make((uint64_t)counters.rows + UINT64_C(2) * ROOMY_MARGIN,
                     (uint64_t)counters.columns + UINT64_C(2) * ROOMY_MARGIN, where, NULL, size);
}

static bool run_size(Call *call) {
    List *list = call->list;
    const Place *where = call->where;
    const Board *board = world_of(call)->board;
    const bool fit = text_is(call->arguments, "FIT");
    Pair pair;
    Size size;
    if (!fit && !pair_parse(call->arguments, true, where, &pair))
        return false;
    if (!fit && !board)
        return list_take_size(list, &pair, where);
    if (!(fit ? fitting_size(board, where, &size) : pair_as_size(&pair, where, &size)))
        return false;
    if (list->game->settings.size.origin > list_origin(list))
        return true;
    return edit_resize(list->game, size, list_origin(list), where) &&
           say_done(call, phrase("size %s", size_text(size).text).text);
}

static bool run_edge(Call *call) {
    Settings chosen = {.edge.origin = list_origin(call->list)};
    return edge_parse(call->arguments, call->where, &chosen.edge.value) &&
           game_choose(call->list->game, chosen, call->where);
}

// Tells how to type the symbols of laws that have more than two.
static void say_symbols(const Messages *messages, const Law *law) {
    enum { MOST_NAMED = 6 };
    if (law_states(law) <= 2)
        return;
    char names[MOST_NAMED * (QUOTE_LIMIT + 1)] = "";
    size_t length = 0;
    Text alias;
    const bool few = !law_alias(law, MOST_NAMED, &alias, &(State){0});
    for (size_t i = 0; few && law_alias(law, i, &alias, &(State){0}); i++)
        length += (size_t)snprintf(names + length, sizeof names - length, " %s", quote(alias).text);
    messages_say(messages, "a cell is %s; for another symbol, type row,column,symbol",
                 quote((Text){&law_symbols(law)[law_live(law)], 1}).text);
    messages_say(messages, "the symbols are %s%s%s", quote(text_of(law_symbols(law))).text,
                 length ? ", or by name" : "", names);
}

// Answers a bare RULE with the present laws. Without prompts that is an error, since a list that
// has lost its rule must not be played as if it had none.
static bool say_laws(const Call *call) {
    const Law *law = world_of(call)->law;
    Phrase name;
    if (!rule_name(law, true, call->where, &name))
        return false;
    const Phrase laws = *name.text ? phrase("%s%s", quote(text_of(name.text)).text,
                                            strcmp(name.text, LIFE_RULE) ? "" : " (Life)")
                                   : phrase("those of a script with %u symbols", law_states(law));
    if (!input_is_dialogue(call->list->input))
        return fail(call->where, NULL, "the laws are now %s, and " RULE_USAGE, laws.text);
    messages_say(messages_of(call), "the laws are now %s", laws.text);
    say_symbols(messages_of(call), law);
    messages_say(messages_of(call), RULE_USAGE);
    return true;
}

static bool run_rule(Call *call) {
    if (call->arguments.length == 0)
        return say_laws(call);
    if (!list_set_rule(call->list, call->arguments, call->where))
        return false;
    if (!call->at_rule_prompt)
        say_symbols(messages_of(call), world_of(call)->law);
    else
        call->event = EVENT_PLAY;
    return true;
}

// ---- The printout

static bool change_viewport(const Call *call, bool (*parse)(Text, const Place *, Viewport *)) {
    if (!parse(call->arguments, call->where, &call->session->options.viewport))
        return false;
    messages_say(messages_of(call), "SHOW prints this view");
    return true;
}

static bool run_view(Call *call) {
    return change_viewport(call, viewport_parse);
}

static bool run_scale(Call *call) {
    return change_viewport(call, viewport_parse_scale);
}

static bool run_set(Call *call) {
    if (call->arguments.length > 0)
        return options_set(&call->session->options, call->arguments, call->where);
    if (!count_listing(call, MANUAL_PAGE_LIMIT))
        return false;
    options_print_set(&call->session->options, call->session->listings);
    return true;
}

static bool run_unset(Call *call) {
    return options_unset(&call->session->options, call->arguments, call->where);
}

// ---- Playing

// Reads the number after STEP, GOTO or BACK, which is 1 if there is none.
static bool read_count(const Call *call, const char *expected, uint64_t *count) {
    const Text text = call->arguments;
    *count = 1;
    if (text.length && !text_is_count(text, 0, GENERATION_LIMIT, count))
        return fail(call->where, text.at, "expected %s, up to the limit of 2^63 - 1, found %s",
                    expected, quote(text).text);
    return true;
}

static bool play_to(Call *call, Goal goal) {
    call->session->goal = goal;
    call->event = EVENT_PLAY;
    return true;
}

static bool run_step(Call *call) {
    uint64_t count;
    return read_count(call, "a number of generations", &count) &&
           play_to(call, (Goal){call->list->game->generation + count, false});
}

static bool run_goto(Call *call) {
    uint64_t generation;
    return read_count(call, "a generation from 0", &generation) &&
           play_to(call, (Goal){generation, true});
}

static bool run_back(Call *call) {
    const uint64_t present = call->list->game->generation;
    uint64_t count;
    if (!read_count(call, "a number of generations", &count))
        return false;
    if (count > present)
        return fail(call->where, NULL,
                    "there is no generation before 0, and this is generation %" PRIu64 "%s",
                    present, present ? "" : ": PARENT looks for one");
    return play_to(call, (Goal){present - count, true});
}

static bool run_cont(Call *call) {
    if (world_of(call)->board)
        call->event = EVENT_CONTINUE;
    return true;
}

static bool run_watch(Call *call) {
    return options_set(&call->session->options, text_of("watch"), call->where) && run_cont(call);
}

static bool run_more(Call *call) {
    call->event = EVENT_CONTINUE;
    return game_lift_limit(call->list->game, list_origin(call->list), call->where);
}

// ---- Searching

static bool read_depth(Text word, const char *expected, const Place *where, unsigned *depth) {
    uint64_t number;
    if (!text_is_count(word, 1, SEARCH_DEPTH_LIMIT, &number))
        return fail(where, word.at, "expected %s, from 1 to the limit of %d, found %s", expected,
                    SEARCH_DEPTH_LIMIT, quote_found(word).text);
    *depth = (unsigned)number;
    return true;
}

// Goes on after a search: to READY, unless Ctrl-C has ended a list.
static bool after_search(Call *call, bool searched) {
    call->event = call->session->broken_off ? EVENT_LEAVE : EVENT_PAUSED;
    return searched;
}

static bool run_parent(Call *call) {
    unsigned generations = 1;
    return (call->arguments.length == 0 ||
            read_depth(call->arguments, "a number of generations", call->where, &generations)) &&
           after_search(call, find_ancestor(call->session, generations, call->where));
}

// period ["MOVED" r,c] [symmetry]
static bool run_find(Call *call) {
    const Place *where = call->where;
    Order order = {.symmetry = call->session->options.symmetry | NO_SYMMETRY};
    Text rest = call->arguments;
    if (!read_depth(text_word(&rest), "a period", where, &order.period))
        return false;
    Text before = rest = text_trim(rest);
    const Text last = take_last_word(&before);
    if (is_letter(text_peek(last)) && !text_is(last, "MOVED")) {
        if (!symmetry_parse(last, where, &order.symmetry))
            return false;
        rest = before;
    }
    const bool moves = text_eat(&rest, "MOVED");
    if (rest.length && !moves)
        return fail(
            where, rest.at,
            "expected MOVED or a symmetry after the period, as in FIND 4 MOVED 0,2, found %s",
            quote(rest).text);
    return (!moves || move_parse(text_trim(rest), where, &order.moved)) &&
           after_search(call, find_pattern(call->session, order, where));
}

// ---- Opening, saving and leaving

static bool run_old(Call *call) {
    const Context *context = call->list->context;
    Path path;
    if (!path_from(call->arguments, context->home, call->where, &path))
        return false;
    call->event = EVENT_NEW_GAME;
    return list_adopt(call->list, load_named(context, path.text, call->where).game, call->where);
}

static bool run_new(Call *call) {
    if (!list_new_game(call->list, call->where))
        return false;
    call->session->options.viewport = call->session->first_viewport;
    call->event = EVENT_NEW_GAME;
    return true;
}

static bool run_save(Call *call) {
    Session *session = call->session;
    const Place *where = call->where;
    Game *game = session->list.game;
    Path path;
    if (!path_from(call->arguments, session->context.home, where, &path))
        return false;
    const Format *format = format_for_path(path.text, where);
    const Destination to = {path.text, format, session->context.search_path.listed};
    if (!format || !save_check(game, to, where))
        return false;
    if (replace_would_overwrite(path.text)) {
        if (!input_is_dialogue(&session->input))
            return fail(where, NULL,
                        "%s exists, and SAVE in a pipe replaces no file: use \"--output\"",
                        quote_path(path.text).text);
        if (!dialogue_confirm(
                session, phrase("%s exists.  replace it? ", quote_path(path.text).text).text)) {
            messages_say(&session->messages, "not saved");
            return true;
        }
    }
    signals_catch(session->input.mode == INPUT_TERMINAL ? CANCEL_ON_CTRL_C : CANCEL_NEVER);
    const bool saved = save_as_shown(game, to, printer_page(&session->printer, where));
    signals_release();
    game->typed &= !saved || format->picture;
    if (saved)
        messages_say(&session->messages, "saved %s", quote_path(path.text).text);
    return saved;
}

static bool run_bye(Call *call) {
    if (call->list->input->mode != INPUT_TERMINAL || dialogue_may_leave(call->session))
        call->event = EVENT_LEAVE;
    return true;
}

// ---- How arguments look, to tell a command from a title

// Fits numbers and pairs, or one of the words that the command's row lists between bars. A slip for
// such a word counts too.
static Fit fit_values(const Line *line) {
    Text rest = line->arguments;
    Nearest nearest = nearest_to(rest);
    for (Text choice = {0}; command_next_choice(line->command, &choice);)
        nearest_offer(&nearest, choice);
    text_eat(&rest, ".");
    if (nearest.best.length || pairs_within(rest))
        return FIT_WHOLE;
    if (!pairs_intended(rest))
        return FIT_NONE;
    return text_is_one_word(rest) ? FIT_WHOLE : FIT_START;
}

static Fit fit_edge(const Line *line) {
    return edge_parse(line->arguments, SILENTLY, &(Edge){0}) ? FIT_WHOLE : fit_values(line);
}

static Fit fit_option(const Line *line) {
    Text name = text_first_word(line->arguments);
    return options_include(text_until(&name, '=')) ? FIT_WHOLE : FIT_NONE;
}

// Fits a name that stands for nothing known. It is meant as one if it has a dot or a slash, or else
// at most `most_words`, and does not end as a sentence does.
static Fit fit_unknown_name(Text name, unsigned most_words) {
    const bool path = text_has(name, '.') || text_has(name, '/');
    if (is_one_of(text_end(name)[-1], ".:!?"))
        return FIT_NONE;
    for (unsigned i = 0; i < (path ? 2 : most_words); i++)
        text_word(&name);
    if (name.length == 0)
        return FIT_WHOLE;
    return path ? FIT_START : FIT_NONE;
}

// Fits the name of a file or a topic. Any word could be one, so here the letter case decides: "Old
// favourites" is a title, and "OLD favourites" a mistake.
static Fit fit_name(const Line *line, bool known) {
    const char *const word = line->words.at;
    const bool sentence = word[0] != to_lower(word[0]) && word[1] != to_upper(word[1]);
    return known ? FIT_WHOLE : fit_unknown_name(line->arguments, sentence ? 0 : 2);
}

static Fit fit_file(const Line *line) {
    return fit_name(line, is_findable(line->arguments, NULL));
}

static Fit fit_put(const Line *line) {
    Line bare = *line;
    if (pairs_within(line->arguments) || *line->arguments.at == '"')
        return FIT_WHOLE;
    take_turns(&bare.arguments, SILENTLY, &(Pose){0});
    return fit_file(&bare);
}

static Fit fit_topic(const Line *line) {
    return fit_name(line, manual_has_help(line->arguments));
}

static Fit fit_rule(const Line *line) {
    const Text rule = rule_without_suffix(rule_without_remark(line->arguments));
    if (rule_is_public(rule) || rule_is_known(rule) || is_findable(line->arguments, NULL))
        return FIT_WHOLE;
    return fit_unknown_name(line->arguments, 2);
}

// ---- The table, in the order of the help

const Command COMMANDS[] = {
    {"CONT", "RUN RUNNH", "", NULL, run_cont, 0},
    {"WATCH", "", "", NULL, run_watch, NOT_IN_FILE},
    {"STEP", "", "[n]", fit_values, run_step, NEEDS_BOARD | NOT_IN_FILE},
    {"BACK", "", "[n]", fit_values, run_back, NEEDS_BOARD | NOT_IN_FILE | AFTER_GAME},
    {"GOTO", "", "n", fit_values, run_goto, NEEDS_BOARD | NOT_IN_FILE},
    {"MORE", "", "", NULL, run_more, NEEDS_BOARD | NOT_IN_FILE},
    {"HELP", "?", "[topic]", fit_topic, run_help, 0},
    {"CATALOG", "", "[OBJECTS|RULES]", fit_values, run_catalog, 0},
    {"OLD", "", "name", fit_file, run_old, NOT_IN_FILE | AFTER_GAME | USES_FILE},
    {"NEW", "", "", NULL, run_new, NOT_IN_FILE | AFTER_GAME},
    {"SAVE", "", "file", fit_file, run_save, NEEDS_BOARD | NOT_IN_FILE | USES_FILE},
    {"BYE", "QUIT EXIT", "", NULL, run_bye, AFTER_GAME},
    {"DRAW", "", "", NULL, run_draw, NEEDS_BOARD | NOT_IN_FILE},
    {"PUT", "", "name [row,col] [TURN n] [FLIP] [AFTER n]", fit_put, run_put, NEEDS_BOARD},
    {"RANDOM", "", "[percent [x]]", fit_values, run_random, NEEDS_BOARD},
    {"ERASE", "", "row,col", fit_values, run_erase, NEEDS_BOARD},
    {"KEEP", "", "r1,c1:r2,c2", fit_values, run_keep, NEEDS_BOARD},
    {"CLEAR", "", "", NULL, run_clear, NEEDS_BOARD},
    {"MOVE", "", "rows,cols [range]", fit_values, run_move, NEEDS_BOARD},
    {"TURN", "", "[n] [range]", fit_values, run_turn, NEEDS_BOARD},
    {"FLIP", "", "[range]", fit_values, run_flip, NEEDS_BOARD},
    {"UNDO", "", "", NULL, run_undo, 0},
    {"SIZE", "", "rows,cols|FIT", fit_values, run_size, 0},
    {"EDGE", "", "stop|dead|wrap|endless", fit_edge, run_edge, 0},
    {"RULE", "", "[rule]", fit_rule, run_rule, 0},
    {"SHOW", "", "", NULL, run_show, NEEDS_BOARD},
    {"LIST", "", "", NULL, run_list, NEEDS_BOARD},
    {"WHY", "", "row,col", fit_values, run_why, NEEDS_BOARD},
    {"CENSUS", "", "", NULL, run_census, NEEDS_BOARD},
    {"IDENTIFY", "", "", NULL, run_identify, NEEDS_BOARD},
    {"COMPARE", "", "name", fit_file, run_compare, NEEDS_BOARD},
    {"PARENT", "", "[n]", fit_values, run_parent, NEEDS_BOARD | NOT_IN_FILE},
    {"FIND", "", "period [MOVED r,c] [symmetry]", fit_values, run_find, NEEDS_BOARD | NOT_IN_FILE},
    {"VIEW", "", "board|all|r1,c1:r2,c2", fit_values, run_view, NOT_IN_FILE},
    {"SCALE", "", "n", fit_values, run_scale, NOT_IN_FILE},
    {"SET", "", "[option [value]]", fit_option, run_set, NOT_IN_FILE},
    {"UNSET", "", "option", fit_option, run_unset, NOT_IN_FILE},
    {0},
};
