// Interprets the lines of a list:
//
//   list = { title } size { cell | paste } "0,0" [rule] ("YES" list | "NO")
//
// Commands and comments may stand anywhere. Each part answers one question, and has a function
// here that takes one line and returns an Event. The caller picks the next question by that:
// life.c for a terminal or a pipe, where games are played in between, and read_list for a file.
//
// The opening of files is here too, since a file may be a list and a list may PUT a file.
#include "rules/game/list.h"

#include <assert.h>
#include <inttypes.h>

#include "rules/formats/lettering.h"
#include "rules/formats/rle_header.h"
#include "rules/game/find.h"

// NOLINTBEGIN(misc-no-recursion): DEPTH_LIMIT ends it

// A list may PUT another list, but that one may not, or a list could put itself for ever.
enum { DEPTH_LIMIT = 2 };

// A command is short and may be slow, so endless ones would take too long to reach the limit on
// the input's length. They have a limit of their own.
enum { COMMAND_LIMIT = 1000000 };

#define SIZE_ADVICE                                                                                \
    "the first pair under the header is taken as the size: if it is a cell, give the size with "   \
    "\"--size\""

const Line *input_next(Input *input) {
    Text text;
    if (input->held) {
        input->held = false;
    } else if (source_line(input->source, &text)) {
        input->line = line_parse(text);
        input->commands += input->line.kind == LINE_COMMAND;
    } else {
        input->line = (Line){LINE_END, .text = text_of("")};
    }
    if (input->commands > COMMAND_LIMIT && !input->source->failed) {
        complain(&input->source->place, NULL, "too many commands: the limit is %d", COMMAND_LIMIT);
        input->source->failed = true;
        input->line.kind = LINE_END;
    }
    return &input->line;
}

// Starts the list afresh, with a game that has just been made. NULL is a failure to make it.
static bool start_game(List *list, Game *game, ChangeKind kind, const Place *where) {
    if (!game || (list->game && !edit_replace(list->game, game, kind, where)))
        return false;
    *list = (List){list->context, list->input, .game = list->game ? list->game : game};
    list->game->world.seed = list->context->random->seed;
    list->loaded = kind == CHANGE_OLD;
    list->sized_by_option = kind == CHANGE_NEW && list->game->world.board;
    return true;
}

bool list_new_game(List *list, const Place *where) {
    return start_game(list, game_new(list->context->settings, where), CHANGE_NEW, where);
}

bool list_adopt(List *list, Game *loaded, const Place *where) {
    return start_game(list, loaded, CHANGE_OLD, where);
}

Origin list_origin(const List *list) {
    return input_is_dialogue(list->input) || list->game->played ? ORIGIN_PLAYER : ORIGIN_LIST;
}

static Event event_if(bool taken, Event event) {
    return taken ? event : EVENT_REFUSED;
}

// Reports that a line is not what was `expected`, and returns false.
static bool refuse_line(const List *list, const Line *line, const char *expected,
                        const Place *where) {
    const Text words = line->words;
    const Phrase name = phrase("%.*s", (int)MIN(words.length, QUOTE_LIMIT), words.at);
    Phrase hint = nearest_word_hint(line_nearest_command(line), "");
    if (list->game->world.board &&
        (text_is(words, "go") || text_is(words, "start") || text_is(words, "done")))
        hint = (Phrase){": did you mean CONT, which plays?"};
    else if (list->game->world.board && find_is_pattern(name.text))
        hint = phrase(": did you mean PUT %s?", name.text);
    else if (find_is_pattern(name.text) || shipped_find(BUILTIN_SCRIPTS, words))
        hint = phrase(": did you mean OLD %s?", name.text);
    return fail(where, words.at, "expected %s, found %s%s", expected, quote(words).text, hint.text);
}

// ---- Commands

// Checks that a command may stand here, and has the board and the arguments that it needs.
static bool check_command(const List *list, const Line *line, const Place *where) {
    const Command *command = line->command;
    const char *const name = command->name;
    const Text arguments = line->arguments;
    if ((command->traits & NOT_IN_FILE) && list->input->mode == INPUT_FILE)
        return fail(where, NULL, "%s cannot be used in a list that is opened as a file", name);
    if ((command->traits & NEEDS_BOARD) && !list->game->world.board)
        return fail(where, NULL, "%s needs a board: first give its size, such as 22,72", name);
    if (is_letter(*command->arguments) && arguments.length == 0)
        return fail(where, arguments.at, "expected more: %s %s", name, command->arguments);
    if (!*command->arguments && arguments.length > 0)
        return fail(where, arguments.at, "expected nothing after %s, found %s", name,
                    quote(arguments).text);
    return true;
}

static Event run_command(List *list, const Line *line, bool at_rule_prompt, const Place *where) {
    Call call = {list, list->context->session, line->arguments, where, at_rule_prompt, EVENT_NONE};
    if (!check_command(list, line, where) || !line->command->run(&call))
        return EVENT_REFUSED;
    return call.event;
}

// Runs the command that a YES or a NO stands for.
static Event run_named(List *list, const char *name, const Place *where) {
    const Line line = line_parse(text_of(name));
    assert(line.kind == LINE_COMMAND);
    return run_command(list, &line, false, where);
}

// ---- Comments, titles and headers

// Whether the list has yet to give its size, or under --size its first cell.
static bool is_at_top(const List *list) {
    return !list->game->world.board || (list->sized_by_option && list->cells == 0);
}

static bool may_have_titles(const List *list) {
    return is_at_top(list) && !input_is_dialogue(list->input);
}

// Notes a header. One before the size puts the size in doubt, unless it labels it, as "rows,cols"
// does.
static void note_header(List *list, Text words, Indexing indexing) {
    list->indexing = indexing;
    list->header_first |=
        !list->game->world.board && !text_starts(words, "rows") && !text_starts(words, "height");
}

// Takes a comment, and warns if it looks like something else. A list's opening comments describe
// it, and are carried into what is saved.
static bool take_comment(List *list, const Line *line, const Place *where) {
    const Text words = line->words;
    const Text comment = text_trim(text_after(words, 1));
    const Header header = line_header(comment);
    Text script = words;
    Text command;
    if (text_eat(&script, "#C") && lifeviewer_find_placing(&list->script, &script, &command))
        return lifeviewer_refuse(where, command.at);
    if (line_is_failed_formula(line))
        warn(where, words.at, "skipped %s as a comment, but it looks like a spreadsheet's error",
             quote(words).text);
    if (is_drawn_with_hashes(words) && text_has(words, '.'))
        warn(where, words.at, "skipped %s as a comment, but it looks like a row of a grid",
             quote(words).text);
    if (input_is_dialogue(list->input) && rle_header_within(words).length)
        warn(where, NULL,
             "this line is a comment: to paste the pattern in it, start at its \"x =\"");
    if (input_is_dialogue(list->input) && *words.at == '!' && text_starts(comment, RULE_KEY))
        warn(where, NULL, "this line is a comment: to play those laws, give them to RULE");
    if (header == HEADER_COLUMN_FIRST)
        warn(where, NULL, "this comment puts the column first, but the list is read row first");
    if (*words.at == ';' && text_is_digits(text_after(words, 1)))
        warn(where, words.at,
             "skipped %s as a comment, but it looks like a pair with a value missing",
             quote(words).text);
    if (header == HEADER_ROW_FIRST) // as NumPy writes it
        note_header(list, comment, INDEX_NONE);
    if (input_is_dialogue(list->input) || list->game->world.board)
        return true;
    return notes_add(&list->game->notes, NOTE_COMMENT, comment, where);
}

static bool is_title(const List *list, const Line *line) {
    return may_have_titles(list) && line_is_title(line);
}

// Takes YES, NO or other words where pairs are due: a header, a title, or the answer about
// directions.
static bool take_words(List *list, const Line *line, const Place *where) {
    const TableHeader table = line_as_table_header(line);
    const bool indexed = table.indexed && table.count >= 2;
    const Header header = line_header(indexed ? table.names : line->words);
    const bool at_top = is_at_top(list);
    if (header == HEADER_COLUMN_FIRST)
        return fail(
            where, line->words.at,
            "the header %s puts the column first, and a list gives the row first: swap them",
            quote(line->words).text);
    if (header == HEADER_ROW_FIRST || indexed)
        note_header(list, line->words, indexed ? INDEX_POSSIBLE : INDEX_NONE);
    if (header == HEADER_ROW_FIRST || (at_top && line->kind == LINE_NO))
        return true;
    // Outside a dialogue only the first YES prints the directions, or endless ones would never end.
    if (at_top && line->kind == LINE_YES &&
        (input_is_dialogue(list->input) || !list->gave_directions)) {
        list->gave_directions = true;
        return run_named(list, "HELP", where) != EVENT_REFUSED;
    }
    if (is_title(list, line))
        return line_skip_title(line, &list->titles, where);
    if (line_lacks_value(line))
        return fail(where, line->words.at, "a value is missing in %s: expected two numbers",
                    quote(line->words).text);
    return refuse_line(
        list, line,
        list->game->world.board ? "a cell, such as 3,4, or 0,0" : "the size, such as 5,6", where);
}

// Whether a line is ",0,1", the header that pandas gives to two columns with no names.
static bool is_numbered_header(const List *list, const Line *line) {
    if (!may_have_titles(list))
        return false;
    const TableHeader table = line_as_table_header(line);
    return table.indexed && table.numbered && table.count == 2;
}

// Gives the pairs of a line, without any index before them.
static bool skip_index(List *list, const Line *line, const Place *where, Text *pairs) {
    *pairs = line->text;
    if (list->indexing == INDEX_POSSIBLE)
        list->indexing = line_has_index(line) ? INDEX_PRESENT : INDEX_NONE;
    if (list->indexing == INDEX_NONE || text_is(line->words, "0,0"))
        return true;
    *pairs = pairs_without_index(line->text);
    if (!pairs_intended(*pairs) || !(pairs_within(*pairs) || pairs_are_plain(*pairs)))
        return fail(where, pairs->at,
                    "a value is missing in %s: expected two numbers after the index",
                    quote(line->words).text);
    return true;
}

// ---- The size and the cells

static bool refuse_late_pair(const Place *where, const char *at) {
    return fail(where, at, "0,0 has ended the list, so no cell can follow: squares count from 1");
}

// Checks that a whole line can be read, so that none of an unclear one is acted on.
static bool check_pairs(Pairs pairs) {
    bool ended = false;
    for (Pair pair; pairs_next(&pairs, &pair); ended = pair_is_terminator(&pair))
        if (ended)
            return refuse_late_pair(pairs.where, pair.row.text.at);
    return !pairs.failed;
}

bool list_take_size(List *list, const Pair *pair, const Place *where) {
    Settings chosen = {.size.origin = list_origin(list)};
    if (pair->symbol.length)
        return fail(where, pair->symbol.at, "expected nothing after the size, found %s",
                    quote(pair->symbol).text);
    list->loaded = false;
    if (!pair_as_size(pair, where, &chosen.size.value))
        return false;
    if (list->header_first)
        warn(where, pair->row.text.at, SIZE_ADVICE);
    return game_choose(list->game, chosen, where);
}

static bool take_cell(List *list, const Pair *pair, const Place *where) {
    const Range reach = board_reach(list->game->world.board);
    if (list->header_first && !pair_check(pair, reach, ", since " SIZE_ADVICE, where))
        return false;
    return edit_cell(list->game, pair, where);
}

// Notes the first cell and the farthest of the others, for end_cells.
static void note_cell(List *list, const Pair *pair, const Place *where) {
    const Size cell = {MAX(pair->row.value, pair->last_row.value),
                       MAX(pair->column.value, pair->last_column.value)};
    if (list->cells == 0) {
        list->first = pair->range ? (Size){0} : cell;
        list->first_place = place_kept(where, NULL);
    } else {
        list->farthest =
            (Size){MAX(list->farthest.rows, cell.rows), MAX(list->farthest.columns, cell.columns)};
    }
    list->cells++;
}

// Refuses a list that has come to do nothing but repeat itself, as one that will never end. A range
// counts for more, since it takes longer.
static bool check_repeats(List *list, const Pair *pair, const Place *where) {
    // Higher numbers let a longer list repeat itself, and take longer to stop one that never ends.
    enum { MOST_REPEATED = 1000000, CELLS_PER_RANGE = 100, REPEATS_PER_CELL = 10 };
    const Game *game = list->game;
    const Point square = {pair->row.value - 1, pair->column.value - 1};
    const uint64_t cells = pair->range ? CELLS_PER_RANGE : 1;
    if (game->history.pushed || board_get(game->world.board, square) == STATE_EMPTY) {
        list->unrepeated += cells;
        list->repeated = 0;
        return true;
    }
    list->repeated += cells;
    if (list->repeated > MAX(MOST_REPEATED, REPEATS_PER_CELL * list->unrepeated))
        return fail(where, NULL, "too many cells in a row have added nothing: the limit is %d",
                    MOST_REPEATED);
    return true;
}

// Takes the size, cells and 0,0: any of them, on one line. A line that is unclear is not acted on.
// A cell that is wrong is left out, and the first such is reported.
static Event take_pairs(List *list, const Line *line, const Place *where) {
    Tally *tally = &list->tally;
    Text text;
    if (is_numbered_header(list, line)) {
        note_header(list, line->words, INDEX_PRESENT);
        return EVENT_NONE;
    }
    if (!skip_index(list, line, where, &text))
        return EVENT_REFUSED;
    const bool size_first = !list->game->world.board;
    Pairs pairs = pairs_of(text, size_first, where);
    Pair pair;
    if (!check_pairs(pairs) ||
        (size_first && !(pairs_next(&pairs, &pair) && list_take_size(list, &pair, where))) ||
        !edit_begin(list->game, CHANGE_CELLS, where))
        return EVENT_REFUSED;
    while (pairs_next(&pairs, &pair)) {
        if (pair_is_terminator(&pair))
            return event_if(tally->refused == 0, EVENT_CONTINUE);
        if (take_cell(list, &pair, tally->refused ? SILENTLY : where)) {
            note_cell(list, &pair, where);
            tally->placed++;
            if (!check_repeats(list, &pair, where))
                return EVENT_REFUSED;
        } else if (!edit_goes_on(list->game, where)) {
            *tally = (Tally){0};
            return EVENT_REFUSED;
        } else {
            tally->refused++;
        }
    }
    return event_if(tally->refused == 0, EVENT_NONE);
}

// Closes the cells, and warns if the first of them looks like a size.
static void end_cells(List *list) {
    if (list->input->mode != INPUT_TERMINAL && list->sized_by_option && list->cells > 1 &&
        size_holds(list->first, list->farthest))
        warn(&list->first_place, NULL,
             "%s looks like a size, but under \"--size\" it is taken as a cell",
             size_text(list->first).text);
    list->sized_by_option = list->header_first = false;
    list->indexing = INDEX_NONE;
}

// ---- Patterns that are put or pasted

// Returns the context for a file that is opened for the list's game. The command line does not
// apply to it.
static Context context_for_recipient(const List *list, bool wants_board) {
    Context context = *list->context;
    context.settings = (Settings){0};
    context.recipient = (Recipient){&list->game->world, wants_board};
    return context;
}

bool list_put_words(List *list, Text words, Pose pose, const Place *where) {
    World letters = {.law = rule_law(text_of(LIFE_RULE), where)};
    letters.board = letters.law ? lettering_draw(words, where) : NULL;
    const bool put = letters.board && edit_put(list->game, &letters, pose, where);
    board_free(letters.board);
    law_release(letters.law);
    return put;
}

bool list_put(List *list, const char *name, Pose pose, const Place *where) {
    const Context context = context_for_recipient(list, false);
    Game *pattern = load_named(&context, name, where).game;
    const bool put = pattern && edit_put(list->game, &pattern->world, pose, where);
    game_free(pattern);
    return put;
}

Game *list_open_other(const List *list, const char *name, const Place *where, bool *placed) {
    const Context context = context_for_recipient(list, true);
    Game *other = load_named(&context, name, where).game;
    // The board of a shipped pattern is no place: it only gives room to play.
    *placed = other && other->settings.size.origin != ORIGIN_DEFAULT && !find_is_pattern(name);
    return other;
}

// Adds the counters of a pasted pattern, and warns if it names other laws.
static bool add_pasted(List *list, Game *pattern, const Paste *paste) {
    const Place *where = &paste->place;
    Phrase names[2];
    if (!rule_name(pattern->world.law, false, where, &names[0]) ||
        !rule_name(list->game->world.law, false, where, &names[1]) ||
        !edit_paste(list->game, &pattern->world, where))
        return false;
    if (paste->names_laws && strcmp(names[0].text, names[1].text) != 0)
        warn(where, NULL, "only the counters are pasted: for their own laws, give RULE %s",
             quote(text_of(names[0].text)).text);
    return true;
}

// Adds a paste to the board as PUT would. With no board, it opens the paste as OLD would.
static Event load_paste(List *list, const Paste *paste) {
    const Board *board = list->game->world.board;
    const Context context = board ? context_for_recipient(list, false) : *list->context;
    Source source;
    const Format *format = paste_open(paste, &source);
    if (!format)
        return EVENT_REFUSED;
    Game *pattern = load_source(&context, &source, format).game;
    source_close(&source);
    if (!board) {
        if (!list_adopt(list, pattern, &paste->place))
            return EVENT_REFUSED;
        list->game->typed = true;
        return EVENT_NEW_GAME;
    }
    list->tally.pasted = pattern && add_pasted(list, pattern, paste);
    game_free(pattern);
    return event_if(list->tally.pasted, EVENT_NONE);
}

// Reads and loads the paste that a line starts. A line that ends it and is no part of it is held
// for the next answer.
static Event take_paste(List *list, const Line *line, const Place *where) {
    Input *input = list->input;
    Paste paste = paste_start(line, where);
    while (!paste.complete && !input->held) {
        line =
            input->ask_for_paste ? input->ask_for_paste(list->context->session) : input_next(input);
        if (!line || line->kind == LINE_BREAK)
            break;
        input->held = !paste_add(&paste, line);
    }
    Event event = EVENT_REFUSED;
    if (!input->source->failed && input->line.kind != LINE_BREAK)
        event = load_paste(list, &paste);
    buffer_free(&paste.text);
    return event;
}

// ---- The rule

// Plays a script's whole world in place of an empty board. Only an edge that was stated is kept.
static bool take_whole_world(List *list, Pattern *script, const Place *where) {
    const Size typed = board_size(list->game->world.board);
    Settings settings = list->context->settings;
    if (list->game->settings.edge.origin >= ORIGIN_COMMENT)
        settings.edge = list->game->settings.edge;
    Game *game = game_from_pattern(script, settings, list->context->random, where);
    if (!game)
        return false;
    const Size size = board_size(game->world.board);
    if (!size_equals(size, typed))
        warn(where, NULL,
             "no counters were placed, so the script's own board is played: %s, not %s",
             size_text(size).text, size_text(typed).text);
    if (!edit_replace(list->game, game, CHANGE_OLD, where))
        return false;
    history_forget(list->game);
    list->loaded = true;
    return true;
}

// Gives the game a rule that has been found. A script's setup counts only at the rule prompt.
static bool adopt_rule(List *list, Rule *rule, bool at_prompt, const Place *where) {
    const bool has_setup = at_prompt && rule->pattern.script.setup;
    if (has_setup && board_is_empty(list->game->world.board))
        return take_whole_world(list, &rule->pattern, where);
    if (!game_choose(list->game, rule_settings(rule, list_origin(list)), where))
        return false;
    rule_warn_of_history(list->game->world.law, where);
    if (has_setup && !rule->shipped)
        warn(where, NULL,
             "counters were placed, so the script gives only the laws: its size and setup are not "
             "used");
    return true;
}

// Finds a rule by name and adopts it. One that would be overruled is not even looked for, since its
// script may be missing.
static bool take_rule(List *list, Text typed, Nearest nearest, bool at_prompt, const Place *where) {
    Path name;
    uint64_t number;
    if (list->game->settings.law.origin > list_origin(list))
        return true;
    if (!path_from(typed, list->context->home, where, &name))
        return false;
    // "Rule 30" has lost its first word, which is the command.
    if (!at_prompt && text_is_number(typed, 0, UINT8_MAX, &number) &&
        !find_script_exists(name.text))
        snprintf(name.text, sizeof name.text, "W%" PRIu64, number);
    Rule rule;
    const bool adopted =
        find_rule(name.text, list->context->search_path, where, nearest, &rule) == RULE_FOUND &&
        adopt_rule(list, &rule, at_prompt, where);
    rule_free(&rule);
    return adopted;
}

bool list_set_rule(List *list, Text rule, const Place *where) {
    return take_rule(list, rule, nearest_to(rule), false, where);
}

// Takes the line after 0,0 that gives the rule, or says NO.
static bool take_rule_line(List *list, const Line *line, const Place *where) {
    Pair pair;
    Pairs pairs = pairs_of(line->text, false, SILENTLY);
    const Text rule = rule_without_suffix(rule_without_remark(line->words));
    if (!rule_is_public(rule) && pairs_next(&pairs, &pair))
        return refuse_late_pair(where, line->words.at);
    if (line->kind == LINE_NO || list->context->settings.law.value)
        return true;
    return take_rule(list, line->words, line_nearest_command(line), true, where);
}

// Whether a line is the name of a script that is there. At the rule prompt that wins over a command
// or a paste.
static bool names_script(const List *list, const Line *line) {
    Path name;
    if (!path_from(line->words, NULL, SILENTLY, &name) || !find_script_exists(name.text))
        return false;
    Rule rule;
    const RuleSearch search =
        find_rule(name.text, list->context->search_path, SILENTLY, nearest_to(line->words), &rule);
    rule_free(&rule);
    return search == RULE_FOUND;
}

// Whether a line that comes where the rule is due is meant for after the game. A list without
// prompts cannot press Return there, and has no such question once the laws are set.
static bool is_for_after_game(const List *list, const Line *line) {
    if (input_is_dialogue(list->input))
        return false;
    if (line->kind != LINE_COMMAND)
        return line->kind == LINE_YES;
    return list->game->settings.law.origin != ORIGIN_DEFAULT ||
           (line->command->traits & AFTER_GAME);
}

// ---- The answers

// Takes pairs, a paste or a command. The size and the cells use it too, and differ in how they end.
Event answer_ready(List *list, const Line *line, const Place *where) {
    if (line_starts_paste(line) && !is_title(list, line))
        return take_paste(list, line, where);
    switch (line->kind) {
    case LINE_END:
        return EVENT_LEAVE;
    case LINE_BLANK:
        return EVENT_NONE;
    case LINE_PAIRS:
        return take_pairs(list, line, where);
    case LINE_COMMAND:
        return run_command(list, line, false, where);
    default:
        return event_if(take_words(list, line, where), EVENT_NONE);
    }
}

// Takes the size. Without prompts the input must not end here, unless a pipe only asked for help.
Event answer_size(List *list, const Line *line, const Place *where) {
    if (line->kind != LINE_END || input_is_dialogue(list->input) || list->input->listed > 0)
        return answer_ready(list, line, where);
    Place place = *where;
    place.line = MAX(place.line, 1);
    complain(&place, NULL,
             "expected the number of rows,columns, such as 5,6, found the end of the input");
    return EVENT_REFUSED;
}

// Takes cells, up to 0,0 or the end of the input.
Event answer_cells(List *list, const Line *line, const Place *where) {
    Event event = EVENT_CONTINUE;
    if (line->kind == LINE_END)
        list->input->cut_short = list->input->mode != INPUT_TERMINAL;
    else
        event = answer_ready(list, line, where);
    if (event == EVENT_CONTINUE || event == EVENT_PLAY)
        end_cells(list);
    return event;
}

Event answer_rule(List *list, const Line *line, const Place *where) {
    const bool dialogue = input_is_dialogue(list->input);
    const bool paste = dialogue && line_starts_paste(line);
    if ((paste || line->kind == LINE_COMMAND) && names_script(list, line))
        return event_if(take_rule_line(list, line, where), EVENT_PLAY);
    if (paste)
        return take_paste(list, line, where);
    if (is_for_after_game(list, line)) {
        list->input->held = true;
        return EVENT_PLAY;
    }
    switch (line->kind) {
    case LINE_END:
        return dialogue && !list->input->cut_short ? EVENT_LEAVE : EVENT_PLAY;
    case LINE_BLANK:
        return dialogue ? EVENT_PLAY : EVENT_NONE;
    case LINE_COMMAND:
        return run_command(list, line, true, where);
    case LINE_YES:
        complain(where, NULL, "type the script's name, or just press Return for Life");
        return EVENT_REFUSED;
    default:
        return event_if(take_rule_line(list, line, where), EVENT_PLAY);
    }
}

// Starts a new game, and frees the one that is over, unless UNDO has something to bring back.
static Event take_yes(List *list, const Line *line, const Place *where) {
    if (list->input->mode == INPUT_FILE) {
        warn(where, line->words.at,
             "a file holds one game, so the rest is not read: pipe it in to play it all");
        return EVENT_LEAVE;
    }
    const bool keep = list->game->typed || history_game(list->game, 1);
    const Event event = run_named(list, "NEW", where);
    if (event == EVENT_NEW_GAME && !keep)
        history_forget(list->game);
    return event;
}

// Takes YES, NO or a command. In a dialogue it takes counters too, which lead back to READY.
Event answer_another(List *list, const Line *line, const Place *where) {
    if (line->kind == LINE_YES)
        return take_yes(list, line, where);
    if (line->kind == LINE_NO)
        return run_named(list, "BYE", where);
    const bool counters = line->kind == LINE_PAIRS || line_starts_paste(line);
    if (counters ? !input_is_dialogue(list->input) : line->kind == LINE_WORDS)
        return event_if(refuse_line(list, line, "YES or NO", where), EVENT_NONE);
    if (line->kind == LINE_COMMAND && list->input->mode == INPUT_FILE &&
        !(line->command->traits & (NOT_IN_FILE | AFTER_GAME))) {
        complain(where, NULL, "%s comes after the game, where a file ends: pipe the list in",
                 line->command->name);
        return EVENT_REFUSED;
    }
    const Event event = answer_ready(list, line, where);
    return counters && event == EVENT_NONE ? EVENT_PAUSED : event;
}

Event list_answer(List *list, AnswerHandler *answer, const Line *line) {
    const Input *input = list->input;
    const Place *where = &input->source->place;
    list->tally = (Tally){0};
    if (line->kind == LINE_COMMENT)
        return event_if(take_comment(list, line, where), EVENT_NONE);
    if (input->source->failed)
        return EVENT_REFUSED;
    Line meant = *line;
    if (may_have_titles(list))
        meant = line_among_titles(line, list->game->world.board, input->mode == INPUT_FILE);
    return answer(list, &meant, where);
}

// ---- Opening a file

// Reads a list file up to the answer that follows its game. `left` is set if BYE comes before that.
static bool read_list(List *list, bool *left) {
    const Place *file = &list->input->source->file;
    if (list->context->depth > DEPTH_LIMIT)
        return fail(file, NULL, "a list that is PUT by another cannot PUT a list itself");
    if (!list_new_game(list, file))
        return false;
    AnswerHandler *answer = answer_cells;
    for (Event event = EVENT_NONE; event != EVENT_LEAVE;) {
        if (event == EVENT_CONTINUE || event == EVENT_PLAY)
            answer = answer == answer_cells ? answer_rule : answer_another;
        const bool has_board = list->game->world.board != NULL;
        if (!has_board)
            answer = answer_cells;
        event = list_answer(list, has_board ? answer : answer_size, input_next(list->input));
        if (event == EVENT_REFUSED)
            return false;
    }
    *left = answer != answer_another;
    if (!list->game->world.board)
        return fail(file, NULL, "the list ends before it gives a size");
    // Like any file, a list that names no rule brings Life.
    return game_choose(list->game, (Settings){.law = {list->game->world.law, ORIGIN_FILE}}, file);
}

// Returns the path of a source, or NULL if it is no file.
static const char *path_of(const Source *source) {
    return source->owned ? source->name : NULL;
}

// Opens a list. Its lines mean the same whatever it is opened for, so they know of no recipient.
static Loaded load_list(Context context, Source *source) {
    context.recipient = (Recipient){0};
    context.depth++;
    context.search_path.beside = path_of(source);
    List list = {&context, &(Input){INPUT_FILE, source, .held = false}, .game = NULL};
    bool left = false;
    if (read_list(&list, &left))
        return (Loaded){list.game, left};
    game_free(list.game);
    return (Loaded){0};
}

// Warns if a file's B0 is played on a bounded board, where Golly would show something else.
static void warn_of_b0(const Pattern *pattern, const World *world, const Place *where) {
    if (world->law == pattern->law && world->law != pattern->fallback && !pattern->b0_as_written &&
        plays_b0_as_written(world) && law_on_plane(world->law, false) &&
        !rule_is_larger_than_life(world->law))
        warn(where, NULL,
             "\"B0\" is played as written, so that empty squares fill; Golly shows only those that "
             "differ from the background, as \"--edge endless\" does");
}

// Returns the settings for a pattern that has been read for another game. A picture of just that
// game's size keeps its margins. Mere counters get the least board that holds them, with a plain
// edge, since a margin could pass a limit.
static Settings settings_for_recipient(Pattern *pattern, Recipient recipient) {
    const bool least =
        !recipient.wants_board && pattern->count > 0 && !pattern_wants_plane(pattern);
    if (least && edge_is_twisted(pattern->topology.edge))
        pattern->topology.edge = EDGE_DEAD;
    if (size_equals(pattern->picture.size, board_size(recipient.world->board)))
        return (Settings){.size = {pattern->picture.size, ORIGIN_OPTION}};
    return least ? (Settings){.size = {pattern->bounds.size, ORIGIN_OPTION}} : (Settings){0};
}

Loaded load_source(const Context *context, Source *source, const Format *format) {
    if (format_is_list(format))
        return load_list(*context, source);
    const Recipient recipient = context->recipient;
    Settings settings = context->settings;
    Pattern pattern = {
        .fallback = recipient.world && format->lawless ? recipient.world->law : settings.law.value,
        .search_path = {path_of(source), .listed = context->search_path.listed},
        .piped = source->piped,
        .may_be_endless = edge_is_open(settings.edge.value) || !settings_give_board(settings)};
    Game *game = NULL;
    if (format->read(source, &pattern) && pattern_finish(&pattern, &source->file)) {
        if (recipient.world)
            settings = settings_for_recipient(&pattern, recipient);
        game = game_from_pattern(&pattern, settings, context->random, &source->file);
    }
    if (game && !recipient.world)
        warn_of_b0(&pattern, &game->world, &source->file);
    pattern_free(&pattern);
    return (Loaded){game, false};
}

Loaded load_named(const Context *context, const char *name, const Place *where) {
    Source source;
    Loaded loaded = {0};
    if (!find_file(name, where, &source))
        return loaded;
    const Format *format = format_detect(&source);
    if (format)
        loaded = load_source(context, &source, format);
    source_close(&source);
    return loaded;
}
// NOLINTEND(misc-no-recursion)
