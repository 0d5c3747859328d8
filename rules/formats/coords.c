#include "rules/formats/coords.h"

#include <inttypes.h>

#include "rules/formats/format.h"
#include "rules/formats/rle_header.h"

// ---- The commands

static const Command COMMANDS[] = {
    {"HELP", "?", "[topic]", VERB_HELP, 0},
    {"CATALOG", "", "[OBJECTS]", VERB_CATALOG, 0},
    {"OLD", "", "name", VERB_OLD, NEEDS_ARGUMENTS | NOT_IN_FILE | AFTER_GAME},
    {"SHOW", "", "", VERB_SHOW, NEEDS_BOARD},
    {"LIST", "", "", VERB_LIST, NEEDS_BOARD | YIELDS},
    {"WHY", "", "row,col", VERB_WHY, NEEDS_BOARD | NEEDS_ARGUMENTS | YIELDS},
    {"CENSUS", "", "", VERB_CENSUS, NEEDS_BOARD | YIELDS},
    {"PUT", "", "name row,col [TURN n] [FLIP]", VERB_PUT, NEEDS_BOARD | NEEDS_ARGUMENTS},
    {"RANDOM", "", "[percent]", VERB_RANDOM, NEEDS_BOARD},
    {"ERASE", "", "row,col", VERB_ERASE, NEEDS_BOARD | NEEDS_ARGUMENTS},
    {"UNDO", "", "", VERB_UNDO, 0},
    {"SIZE", "", "rows,cols|FIT", VERB_SIZE, NEEDS_ARGUMENTS | YIELDS},
    {"EDGE", "", "stop|dead|wrap|endless", VERB_EDGE, NEEDS_ARGUMENTS},
    {"RULE", "", "[rule]", VERB_RULE, 0},
    {"VIEW", "", "board|all|r1,c1:r2,c2", VERB_VIEW, NEEDS_ARGUMENTS | NOT_IN_FILE | YIELDS},
    {"SCALE", "", "n", VERB_SCALE, NEEDS_ARGUMENTS | NOT_IN_FILE | YIELDS},
    {"SET", "", "[option [value]]", VERB_SET, NOT_IN_FILE | YIELDS},
    {"UNSET", "", "option", VERB_UNSET, NEEDS_ARGUMENTS | NOT_IN_FILE | YIELDS},
    {"SAVE", "", "file", VERB_SAVE, NEEDS_BOARD | NEEDS_ARGUMENTS | NOT_IN_FILE},
    {"STEP", "", "[n]", VERB_STEP, NEEDS_BOARD | NOT_IN_FILE},
    {"GOTO", "", "n", VERB_GOTO, NEEDS_BOARD | NEEDS_ARGUMENTS | NOT_IN_FILE | YIELDS},
    {"BACK", "", "[n]", VERB_BACK, NEEDS_BOARD | NOT_IN_FILE | AFTER_GAME | YIELDS},
    {"CONT", "RUN RUNNH", "", VERB_CONT, 0},
    {"MORE", "", "", VERB_MORE, NEEDS_BOARD | NOT_IN_FILE | YIELDS},
    {"NEW", "", "", VERB_NEW, NOT_IN_FILE | AFTER_GAME},
    {"BYE", "QUIT EXIT", "", VERB_BYE, AFTER_GAME},
    {0},
};

const Command *command_find(Text word) {
    for (const Command *command = COMMANDS; command->name; command++) {
        if (text_is(word, command->name))
            return command;
        for (Text rest = text_of(command->synonyms); rest.length;)
            if (text_alike(word, text_word(&rest)))
                return command;
    }
    return NULL;
}

bool command_check(const Command *command, Text arguments, bool has_board, const Place *where) {
    const char *const name = command->name;
    if ((command->traits & NEEDS_BOARD) && !has_board)
        return fail(where, NULL, "%s needs a board: first give its size, such as 22,72", name);
    if ((command->traits & NEEDS_ARGUMENTS) && arguments.length == 0)
        return fail(where, arguments.at, "expected more: %s %s", name, command->arguments);
    if (!*command->arguments && arguments.length > 0)
        return fail(where, arguments.at, "expected nothing after %s, found %s", name,
                    quote(arguments).text);
    return true;
}

// ---- The arguments of PUT

static Text take_last_word(Text *text) {
    const char *const end = text_end(*text);
    while (text->length && !is_one_of(text_end(*text)[-1], " \t"))
        text->length--;
    const Text word = text_between(text_end(*text), end);
    *text = text_trim(*text);
    return word;
}

// Takes "TURN n" and "FLIP", in either order, from the end.
static bool take_turns(Text *arguments, const Place *where, Pose *pose) {
    for (bool turned = false;;) {
        Text rest = *arguments;
        const Text last = take_last_word(&rest);
        Text before = rest;
        const Text last_but_one = take_last_word(&before);
        if (text_is(last, "FLIP") && !pose->flipped) {
            pose->flipped = true;
        } else if (!turned && (text_is(last, "TURN") || text_is(last_but_one, "TURN"))) {
            Text digits = last;
            int64_t turns;
            if (!text_signed(&digits, &turns) || digits.length || turns < -4 || turns > 4)
                return fail(where, last.at, "TURN takes a number of quarter turns: 1, 2 or 3");
            pose->turns = (unsigned)(turns + 4) % 4;
            turned = true;
            rest = before;
        } else {
            return true;
        }
        *arguments = rest;
    }
}

// The square is taken from the end too, since a name may hold spaces and digits.
bool pose_parse(Text *arguments, Range reach, const Place *where, Pose *pose) {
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
    return fail(where, arguments->at,
                "expected a name and a square, as in PUT GLIDER 2,3 TURN 1 FLIP");
}

// ---- Parsing a line

// A semicolon starts a comment, but so does an empty first cell in ";3;4". Such a row has another
// semicolon further on, and no blank after its first ones.
static Text without_empty_first_cells(Text line) {
    Text rest = line;
    while (text_eat(&rest, ";") || text_eat(&rest, "\"\";"))
        continue;
    return !text_blank(rest) && memchr(rest.at, ';', rest.length) ? rest : line;
}

static Text without_empty_cells(Text line) {
    for (line = text_trim(line); line.length; line = text_trim(line)) {
        if (is_one_of(text_end(line)[-1], ",;"))
            line.length--;
        else if (line.length >= 2 && memcmp(text_end(line) - 2, "\"\"", 2) == 0)
            line.length -= 2;
        else if (!text_eat(&line, ",") && !text_eat(&line, "\"\""))
            break;
    }
    return line;
}

static Text unwrap(Text line) {
    line = without_empty_cells(without_empty_first_cells(text_trim(line)));
    if (line.length >= 2 && *line.at == '"' && text_end(line)[-1] == '"')
        return text_trim((Text){line.at + 1, line.length - 2});
    text_eat(&line, "\"");
    return line;
}

static bool at_separator(Text text) {
    return text_blank(text) || is_one_of(text_peek(text), ",;\":=");
}

// Takes the first word, and what parts it from the rest.
static Text take_first_word(Text *line) {
    const char *const start = line->at;
    while (line->length && !at_separator(*line))
        text_character(line);
    const Text word = text_between(start, line->at);
    // A cell's quotes come in twos, so one alone opens a quoted name.
    while (at_separator(*line) && !(*line->at == '"' && text_end(*line)[-1] == '"'))
        text_character(line);
    return word;
}

Line line_parse(Text text) {
    Line line = {.kind = LINE_WORDS, .text = text, .words = unwrap(text)};
    if (line.words.length == 0) {
        line.kind = LINE_BLANK;
    } else if (is_comment_line(line.words)) {
        line.kind = LINE_COMMENT;
    } else if (pairs_intended(text)) {
        line.kind = LINE_PAIRS;
    } else if (text_is(line.words, "YES") || text_is(line.words, "Y")) {
        line.kind = LINE_YES;
    } else if (text_is(line.words, "NO") || text_is(line.words, "N")) {
        line.kind = LINE_NO;
    } else {
        line.arguments = line.words;
        line.command = command_find(take_first_word(&line.arguments));
        line.kind = line.command ? LINE_COMMAND : LINE_WORDS;
    }
    return line;
}

// A command is short and may be slow, so endless ones would take too long to reach the limit on
// the input's length. They have a limit of their own.
const Line *line_next(LineReader *reader) {
    enum { COMMAND_LIMIT = 1000000 };
    Text text;
    if (reader->held) {
        reader->held = false;
    } else if (source_line(reader->source, &text)) {
        reader->line = line_parse(text);
        reader->commands += reader->line.kind == LINE_COMMAND;
    } else {
        reader->line = (Line){LINE_END, .text = text_of("")};
    }
    if (reader->commands > COMMAND_LIMIT && !reader->source->failed) {
        complain(&reader->source->place, NULL, "too many commands: the limit is %d", COMMAND_LIMIT);
        reader->source->failed = true;
        reader->line.kind = LINE_END;
    }
    return &reader->line;
}

Line line_as_words(const Line *line) {
    if (line->kind != LINE_COMMAND || !(line->command->traits & YIELDS))
        return *line;
    return (Line){LINE_WORDS, line->text, line->words, .command = NULL};
}

Nearest line_nearest_command(const Line *line) {
    Text words = line->words;
    Nearest nearest = nearest_to(take_first_word(&words));
    for (const Command *command = COMMANDS; command->name; command++) {
        nearest_offer(&nearest, text_of(command->name));
        for (Text rest = text_of(command->synonyms); is_letter(text_peek(text_trim(rest)));)
            nearest_offer(&nearest, text_word(&rest));
    }
    return nearest;
}

bool line_refuse(const Line *line, const char *expected, const Place *where) {
    const Text words = line->words;
    if (rle_is_header(words))
        return fail(where, words.at,
                    "expected %s, found the header of RLE: that must have only comments above it",
                    expected);
    return fail(where, words.at, "expected %s, found %s%s", expected, quote(words).text,
                nearest_word_hint(line_nearest_command(line), "").text);
}

// ---- Writing

static void write_coords(Output *out, const Saving *saving) {
    const Board *board = saving->world->board;
    const Box box = board_bounds(board);
    const State live = law_live(saving->rule_law);
    notes_write(out, saving->notes,
                (NoteStyle){{"# Name: ", "# Author: ", "# "}, .for_spreadsheet = true});
    output_format(out, "%s\nRULE %s\nEDGE %s\n", size_text(board_size(board)).text, saving->rule,
                  edge_name(saving->world->edge));
    for (Span span = {0}; output_next_span(out, board, box, &span);) {
        Phrase field = {""};
        if (span.state != live)
            field = phrase(",%s", quote_symbol(law_symbols(saving->rule_law)[span.state]).text);
        for (int64_t i = 1; i <= span.length; i++)
            output_format(out, "%" PRId64 ",%" PRId64 "%s\n", span.start.row + 1,
                          span.start.column + i, field.text);
    }
    output_string(out, "0,0\n");
}

const Format COORDS_FORMAT = {"coords",
                              {".txt", ".csv"},
                              .write = write_coords,
                              .holds = HOLDS_NAMED_LAWS,
                              .plane = PLANE_ON_BOARD};
