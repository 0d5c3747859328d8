#include "rules/game/list.h"

#include <inttypes.h>

#include "rules/formats/format.h"
#include "rules/formats/heading.h"
#include "rules/formats/paste.h"
#include "rules/game/find.h"
#include "rules/game/undo.h"

#define SIZE_ADVICE                                                                                \
    "the first pair under the header is taken as the size: if it is a cell, give the size with "   \
    "\"--size\""

bool list_new_game(List *list, const Place *where) {
    Game *game = game_new(list->context->settings, where);
    if (!game)
        return false;
    if (list->game)
        edit_replace(&list->game, game, CHANGE_NEW);
    *list =
        (List){list->context, list->dialogue, game, .sized_by_option = game->world.board != NULL};
    return true;
}

void list_adopt(List *list, Game *loaded) {
    if (list->game)
        edit_replace(&list->game, loaded, CHANGE_OLD);
    *list = (List){list->context, list->dialogue, loaded, .loaded = true};
}

// The command line overrules what a list says of its own game, but not what a player types.
static Origin origin_of(const List *list) {
    return list->dialogue || list->game->played ? ORIGIN_PLAYER : ORIGIN_LIST;
}

// ---- Comments, titles and headers

static bool is_at_top(const List *list) {
    return !list->game->world.board || (list->sized_by_option && list->cells == 0);
}

// Words such as "rows,cols" label the size, so it is not in doubt.
static void note_header(List *list, Text words, Indexing indexing) {
    list->indexing = indexing;
    list->header_first |=
        !list->game->world.board && !text_starts(words, "rows") && !text_starts(words, "height");
}

// A list's opening comments describe it, and are carried into what is saved.
bool list_take_comment(List *list, const Line *line, const Place *where) {
    const Text words = line->words;
    const Text comment = text_trim(text_between(words.at + 1, text_end(words)));
    const Header header = line_header(comment);
    Text script = words;
    Text command;
    if (text_eat(&script, "#C") && viewer_find_placing(&list->script, &script, &command))
        return viewer_refuse(where, command.at);
    if (line_is_failed_formula(line))
        warn(where, words.at, "skipped %s as a comment, but it looks like a spreadsheet's error",
             quote(words).text);
    if (is_drawn_with_hashes(words) && memchr(words.at, '.', words.length))
        warn(where, words.at, "skipped %s as a comment, but it looks like a row of a grid",
             quote(words).text);
    if (list->dialogue && rle_header_within(words).length)
        warn(where, NULL,
             "this line is a comment: to paste the pattern in it, start at its \"x =\"");
    if (list->dialogue && *words.at == '!' && text_starts(comment, RULE_KEY))
        warn(where, NULL, "this line is a comment: to play those laws, give them to RULE");
    if (header == HEADER_COLUMN_FIRST)
        warn(where, NULL, "this comment puts the column first, but the list is read row first");
    if (*words.at == ';' &&
        text_is_number(text_between(words.at + 1, text_end(words)), 0, UINT64_MAX, &(uint64_t){0}))
        warn(where, words.at,
             "skipped %s as a comment, but it looks like a pair with a value missing",
             quote(words).text);
    if (header == HEADER_ROW_FIRST) // as NumPy writes it
        note_header(list, comment, INDEX_NONE);
    if (list->dialogue || list->game->world.board)
        return true;
    return notes_add(&list->game->notes, NOTE_COMMENT, comment, where);
}

static bool is_title(const List *list, const Line *line) {
    return is_at_top(list) && !list->dialogue && line_is_title(line);
}

static bool is_title_or_script(const List *list, const Line *line, bool rule_is_due) {
    Path name;
    if (!rule_is_due)
        return is_title(list, line);
    return path_from(line->words, NULL, SILENTLY, &name) && find_script_exists(name.text);
}

Line list_yield(const List *list, const Line *line, bool rule_is_due) {
    const Line words = line_as_words(line);
    return words.kind == line->kind || is_title_or_script(list, &words, rule_is_due) ? words
                                                                                     : *line;
}

bool list_is_paste(const List *list, const Line *line, bool rule_is_due) {
    return paste_format(line) && !is_title_or_script(list, line, rule_is_due);
}

bool list_take_words(List *list, const Line *line, const Place *where) {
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
    if (at_top && line->kind == LINE_YES && (list->dialogue || !list->gave_directions)) {
        list->gave_directions = true;
        return list_run(list, VERB_HELP, text_of(""), where);
    }
    if (is_title(list, line))
        return line_skip_title(line, &list->titles, where);
    if (line_lacks_value(line))
        return fail(where, line->words.at, "a value is missing in %s: expected two numbers",
                    quote(line->words).text);
    return line_refuse(
        line, list->game->world.board ? "a cell, such as 3,4, or 0,0" : "the size, such as 5,6",
        where);
}

// Whether it is ",0,1", the header that pandas gives to two columns with no names.
static bool is_numbered_header(const List *list, const Line *line) {
    if (list->dialogue || !is_at_top(list))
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

// Whether the whole line can be read, so that none of an unclear one is acted on.
static bool check_pairs(Pairs pairs) {
    bool ended = false;
    for (Pair pair; pairs_next(&pairs, &pair); ended = pair_is_terminator(&pair))
        if (ended)
            return refuse_late_pair(pairs.where, pair.row.text.at);
    return !pairs.failed;
}

static bool take_size(List *list, const Pair *pair, const Place *where) {
    Settings chosen = {.size.origin = origin_of(list)};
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

static void note_cell(List *list, const Pair *pair, const Place *where) {
    const Size cell = {MAX(pair->row.value, pair->last_row.value),
                       MAX(pair->column.value, pair->last_column.value)};
    if (list->cells == 0) {
        list->first = pair->range ? (Size){0} : cell;
        list->first_place = *where;
        list->first_place.text = (Text){0};
    } else {
        list->farthest =
            (Size){MAX(list->farthest.rows, cell.rows), MAX(list->farthest.columns, cell.columns)};
    }
    list->cells++;
}

// Refuses a list that has come to do nothing but repeat itself, as one that will never end. A range
// counts for more, since it takes longer.
static bool check_repeats(List *list, const Pair *pair, const Place *where) {
    enum { MOST_REPEATED = 1000000, CELLS_PER_RANGE = 100, REPEATS_PER_CELL = 10 };
    const Game *game = list->game;
    const Point square = {pair->row.value - 1, pair->column.value - 1};
    const uint64_t cells = pair->range ? CELLS_PER_RANGE : 1;
    if (journal_has_changed(game->journal) || board_get(game->world.board, square) == STATE_EMPTY) {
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

bool list_take_pairs(List *list, const Line *line, const Place *where, Tally *tally) {
    Text text;
    *tally = (Tally){0};
    if (is_numbered_header(list, line)) {
        note_header(list, line->words, INDEX_PRESENT);
        return true;
    }
    if (!skip_index(list, line, where, &text))
        return false;
    const bool size_first = !list->game->world.board;
    Pairs pairs = pairs_of(text, size_first, where);
    Pair pair;
    if (!check_pairs(pairs))
        return false;
    if (size_first && !(pairs_next(&pairs, &pair) && take_size(list, &pair, where)))
        return false;
    if (!edit_begin(list->game, CHANGE_CELLS, where))
        return false;
    while (pairs_next(&pairs, &pair)) {
        if (pair_is_terminator(&pair)) {
            tally->ended = true;
        } else if (take_cell(list, &pair, tally->refused ? SILENTLY : where)) {
            note_cell(list, &pair, where);
            tally->placed++;
            if (!check_repeats(list, &pair, where))
                return false;
        } else if (!edit_goes_on(list->game, where)) {
            *tally = (Tally){0};
            return false;
        } else {
            tally->refused++;
        }
    }
    return tally->refused == 0;
}

void list_end_cells(List *list, bool may_warn) {
    if (may_warn && list->sized_by_option && list->cells > 1 &&
        size_holds(list->first, list->farthest))
        warn(&list->first_place, NULL,
             "%s looks like a size, but under \"--size\" it is taken as a cell",
             size_text(list->first).text);
    list->sized_by_option = list->header_first = false;
    list->indexing = INDEX_NONE;
}

bool list_refuse_end(const Place *last_line) {
    Place place = *last_line;
    place.line = MAX(place.line, 1);
    return fail(&place, NULL,
                "expected the number of rows,columns, such as 5,6, found the end of the input");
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
    game_free(list->game);
    list->game = game;
    list->loaded = true;
    return true;
}

// The setup of a script counts only at the rule prompt.
static bool adopt_rule(List *list, Rule *rule, bool at_prompt, const Place *where) {
    const bool has_setup = at_prompt && rule->pattern.script.setup;
    if (has_setup && board_is_empty(list->game->world.board))
        return take_whole_world(list, &rule->pattern, where);
    if (!game_choose(list->game, rule_settings(rule, origin_of(list)), where))
        return false;
    rule_warn_of_history(list->game->world.law, where);
    if (has_setup && !rule->shipped)
        warn(where, NULL,
             "counters were placed, so the script gives only the laws: its size and setup are not "
             "used");
    return true;
}

// A rule that would be overruled is not even looked for, since its script may be missing.
static bool take_rule(List *list, Text typed, Nearest nearest, bool at_prompt, const Place *where) {
    Path name;
    uint64_t number;
    if (list->game->settings.law.origin > origin_of(list))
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

bool list_take_rule(List *list, const Line *line, const Place *where) {
    Pair pair;
    Pairs pairs = pairs_of(line->text, false, SILENTLY);
    Text rule = rule_without_remark(line->words);
    if (!rule_is_public(text_trim(text_until(&rule, ':'))) && pairs_next(&pairs, &pair))
        return refuse_late_pair(where, line->words.at);
    if (line->kind == LINE_NO || list->context->settings.law.value)
        return true;
    return take_rule(list, line->words, line_nearest_command(line), true, where);
}

bool list_defers(const List *list, const Command *command) {
    return !list->dialogue &&
           (list->game->settings.law.origin != ORIGIN_DEFAULT || (command->traits & AFTER_GAME));
}

// ---- Commands

bool list_name_laws(const List *list, const Place *where, Phrase *laws) {
    const Law *law = list->game->world.law;
    Phrase name;
    if (!rule_name(law, true, where, &name))
        return false;
    if (*name.text == '\0')
        *laws = phrase("those of a script with %u symbols", law_states(law));
    else
        *laws = phrase("%s%s", quote(text_of(name.text)).text,
                       strcmp(name.text, LIFE_RULE) ? "" : " (Life)");
    return true;
}

// A list that has lost its rule must not be played as if it had none.
static bool refuse_bare_rule(const List *list, const Place *where) {
    Phrase laws;
    if (list_name_laws(list, where, &laws))
        complain(where, NULL, "the laws are now %s, and " RULE_USAGE, laws.text);
    return false;
}

static bool fitting_size(const Board *board, const Place *where, Size *size) {
    const Size counters = board ? board_bounds(board).size : (Size){0};
    if (counters.rows == 0)
        return fail(where, NULL, "there are no counters for a board to fit");
    return size_make((uint64_t)counters.rows + UINT64_C(2) * ROOMY_MARGIN,
                     (uint64_t)counters.columns + UINT64_C(2) * ROOMY_MARGIN, where, NULL, size);
}

static bool run_size(List *list, Text arguments, const Place *where) {
    const Board *board = list->game->world.board;
    const bool fit = text_is(arguments, "FIT");
    Pair pair;
    Size size;
    if (!fit && !pair_parse(arguments, true, where, &pair))
        return false;
    if (!fit && !board)
        return take_size(list, &pair, where);
    if (!(fit ? fitting_size(board, where, &size) : pair_as_size(&pair, where, &size)))
        return false;
    return list->game->settings.size.origin > origin_of(list) ||
           edit_resize(&list->game, size, origin_of(list), where);
}

bool list_run(List *list, Verb verb, Text arguments, const Place *where) {
    const Context *context = list->context;
    Settings chosen = {.edge.origin = origin_of(list)};
    Chance chance;
    switch (verb) {
    case VERB_RANDOM:
        return chance_parse(arguments.length ? arguments : text_of("30"), where, &chance) &&
               edit_scatter(list->game, chance, context->random, where);
    case VERB_ERASE:
        return edit_erase(list->game, arguments, where);
    case VERB_UNDO:
        return edit_undo(&list->game, where);
    case VERB_SIZE:
        return run_size(list, arguments, where);
    case VERB_EDGE:
        return edge_parse(arguments, where, &chosen.edge.value) &&
               game_choose(list->game, chosen, where);
    case VERB_RULE:
        if (arguments.length == 0)
            return refuse_bare_rule(list, where);
        return take_rule(list, arguments, nearest_to(arguments), false, where);
    default:
        return context->lister(context->lister_state, verb, arguments, list->game, where);
    }
}
