#include "rules/game/load.h"

#include "rules/game/edit.h"
#include "rules/game/find.h"

// A list may PUT another list, but that one may not, or a list could put itself for ever.
// NOLINTBEGIN(misc-no-recursion)
enum { DEPTH_LIMIT = 2 };

// ---- A list in a file:  list = board [rule] [last]

// The next line that is neither blank nor a comment. A failure ends the source.
static const Line *next_answer(List *list, LineReader *reader, bool rule_is_due) {
    for (;;) {
        reader->line = list_yield(list, line_next(reader), rule_is_due);
        const Line *line = &reader->line;
        if (line->kind != LINE_COMMENT && line->kind != LINE_BLANK)
            return line;
        if (line->kind == LINE_COMMENT && !list_take_comment(list, line, &reader->source->place))
            reader->source->failed = true;
    }
}

static bool check_command(const List *list, const Line *line, const Place *where) {
    if (line->command->traits & NOT_IN_FILE)
        return fail(where, NULL, "%s cannot be used in a list that is opened as a file",
                    line->command->name);
    return command_check(line->command, line->arguments, list->game->world.board != NULL, where);
}

// CONT and BYE do nothing here: they end a part of the list, which is for the caller to see.
static bool run_command(List *list, const Line *line, const Place *where) {
    const Verb verb = line->command->verb;
    if (!check_command(list, line, where))
        return false;
    if (verb == VERB_CONT || verb == VERB_BYE)
        return true;
    if (verb == VERB_PUT)
        return load_put(list, line->arguments, where);
    return list_run(list, verb, line->arguments, where);
}

static bool is_command(const Line *line, Verb verb) {
    return line->kind == LINE_COMMAND && line->command->verb == verb;
}

static bool read_paste(List *list, LineReader *reader) {
    Paste paste = paste_start(&reader->line, &reader->source->place);
    while (!paste.complete && !reader->held)
        reader->held = !paste_add(&paste, line_next(reader));
    const bool loaded = !reader->source->failed && load_paste(list, &paste);
    buffer_free(&paste.text);
    return loaded;
}

// board = { paste | pairs | command | words } ("0,0" | "CONT" | before "BYE" | end)
static bool read_board(List *list, LineReader *reader) {
    const Place *where = &reader->source->place;
    for (Tally tally = {0}; !tally.ended;) {
        const Line *line = next_answer(list, reader, false);
        if (list_is_paste(list, line, false)) {
            if (!read_paste(list, reader))
                return false;
            continue;
        }
        bool taken = true;
        if (line->kind == LINE_END && !list->game->world.board && !reader->source->failed)
            taken = list_refuse_end(where);
        else if (line->kind == LINE_PAIRS)
            taken = list_take_pairs(list, line, where, &tally);
        else if (line->kind == LINE_COMMAND)
            taken = run_command(list, line, where);
        else if (line->kind != LINE_END)
            taken = list_take_words(list, line, where);
        if (!taken || reader->source->failed)
            return false;
        reader->held = line->kind == LINE_END || is_command(line, VERB_BYE);
        tally.ended |= reader->held || (is_command(line, VERB_CONT) && list->game->world.board);
    }
    list_end_cells(list, true);
    return true;
}

// rule = { command } (rule line | "RULE" rule | "CONT" | before the last line)
static bool read_rule(List *list, LineReader *reader) {
    const Place *where = &reader->source->place;
    for (;;) {
        const Line *line = next_answer(list, reader, true);
        reader->held = line->kind == LINE_END || line->kind == LINE_YES ||
                       (line->kind == LINE_COMMAND && list_defers(list, line->command));
        if (reader->held)
            return true;
        if (line->kind != LINE_COMMAND)
            return list_take_rule(list, line, where);
        if (!run_command(list, line, where))
            return false;
        if (is_command(line, VERB_RULE) || is_command(line, VERB_CONT))
            return true;
    }
}

// last = "NO" | "YES" | "BYE" | end
// It answers "another game?". Nothing after it is read.
static bool read_last(List *list, LineReader *reader) {
    const Place *where = &reader->source->place;
    const Line *line = next_answer(list, reader, false);
    if (line->kind == LINE_YES)
        warn(where, line->words.at,
             "a file holds one game, so the rest is not read: pipe it in to play it all");
    if (line->kind == LINE_END || line->kind == LINE_YES || line->kind == LINE_NO)
        return !reader->source->failed;
    if (line->kind != LINE_COMMAND)
        return line_refuse(line, "YES or NO", where);
    if (line->command->traits & (NOT_IN_FILE | AFTER_GAME))
        return check_command(list, line, where);
    return fail(where, NULL, "%s comes after the game, where a file ends: pipe the list in",
                line->command->name);
}

static bool read_list(List *list, Source *source) {
    LineReader reader = {.source = source};
    if (list->context->depth > DEPTH_LIMIT)
        return fail(&source->file, NULL, "a list that is PUT by another cannot PUT a list itself");
    if (!list_new_game(list, &source->file) || !read_board(list, &reader) ||
        !read_rule(list, &reader) || !read_last(list, &reader))
        return false;
    if (!list->game->world.board)
        return fail(&source->file, NULL, "the list ends before it gives a size");
    // Like any file, a list that names no rule brings Life.
    return game_choose(list->game, (Settings){.law = {list->game->world.law, ORIGIN_FILE}},
                       &source->file);
}

static const char *path_of(const Source *source) {
    return source->owned ? source->name : NULL;
}

static Game *load_list(Context context, Source *source) {
    context.depth++;
    context.search_path.beside = path_of(source);
    List list = {.context = &context};
    if (read_list(&list, source))
        return list.game;
    game_free(list.game);
    return NULL;
}

// ---- Any file

static void warn_of_b0(const Pattern *pattern, const World *world, const Place *where) {
    if (world->law == pattern->law && world->law != pattern->fallback && !pattern->b0_as_written &&
        !edge_is_open(world->edge) && law_fills_empty(world->law) &&
        law_on_plane(world->law, false))
        warn(where, NULL,
             "\"B0\" is played as written, so that empty squares fill; Golly shows only those that "
             "differ from the background, as \"--edge endless\" does");
}

Game *load_source(const Context *context, Source *source, const Format *format) {
    if (!format->read)
        return load_list(*context, source);
    Settings settings = context->settings;
    Pattern pattern = {.fallback = settings.law.value,
                       .search_path = {path_of(source), .listed = context->search_path.listed},
                       .piped = source->piped,
                       .may_be_endless =
                           edge_is_open(settings.edge.value) || !settings_give_board(settings)};
    if (context->host && format->lawless)
        pattern.fallback = context->host;
    Game *game = NULL;
    if (format->read(source, &pattern) && pattern_finish(&pattern, &source->file)) {
        // PUT opens a pattern as if with --size of just its counters: a margin could pass a limit.
        if (context->host && pattern.count > 0 && !pattern_wants_plane(&pattern)) {
            const bool whole = size_equals(pattern.picture.size, context->host_size);
            settings.size.value =
                whole && context->host_size.rows ? pattern.picture.size : pattern.bounds.size;
            settings.size.origin = ORIGIN_OPTION;
            pattern.topology.edge =
                edge_is_twisted(pattern.topology.edge) ? EDGE_DEAD : pattern.topology.edge;
        }
        game = game_from_pattern(&pattern, settings, context->random, &source->file);
    }
    if (game && !context->host)
        warn_of_b0(&pattern, &game->world, &source->file);
    pattern_free(&pattern);
    return game;
}

Game *load_named(const Context *context, const char *name, const Place *where) {
    Source source;
    if (!find_file(name, where, &source))
        return NULL;
    Game *game = NULL;
    const Format *format = format_detect(&source);
    if (format)
        game = load_source(context, &source, format);
    source_close(&source);
    return game;
}

// For a file of which only the counters are wanted.
static Context context_for_guest(const List *list) {
    Context context = *list->context;
    context.settings = (Settings){0};
    context.host = list->game->world.law;
    return context;
}

bool load_put(List *list, Text arguments, const Place *where) {
    const Context context = context_for_guest(list);
    Pose pose;
    Path name;
    if (!pose_parse(&arguments, board_reach(list->game->world.board), where, &pose) ||
        !path_from(arguments, context.home, where, &name))
        return false;
    Game *pattern = load_named(&context, name.text, where);
    const bool put = pattern && edit_put(list->game, &pattern->world, pose, where);
    game_free(pattern);
    return put;
}

// ---- Pasting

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

bool load_paste(List *list, const Paste *paste) {
    const Board *board = list->game->world.board;
    Context context = board ? context_for_guest(list) : *list->context;
    context.host_size = board ? board_size(board) : (Size){0};
    Source source;
    if (!paste_open(paste, &source))
        return false;
    Game *pattern = load_source(&context, &source, paste->format);
    source_close(&source);
    if (pattern && !board) {
        list_adopt(list, pattern);
        pattern->typed = true;
        return true;
    }
    const bool added = pattern && add_pasted(list, pattern, paste);
    game_free(pattern);
    return added;
}
// NOLINTEND(misc-no-recursion)
