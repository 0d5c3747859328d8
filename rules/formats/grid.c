// A grid: the picture of a whole board, as exercises, puzzles and notebooks write it.
//
// Its first line seldom shows that it is one. "XXX" may be a title, "#..#" a comment, "1 1 1 1" two
// pairs and "...." plaintext. So a survey reads ahead until nothing else is possible, and learns
// how the rows are spelt. rules/formats/rows.c reads them.
#include "rules/formats/heading.h"
#include "rules/formats/paste.h"
#include "rules/formats/rows.h"

// ---- The survey

typedef struct {
    // What else the lines so far could be. An input that can be read so is no grid.
    bool list;
    bool plaintext;
    unsigned titles;
    bool sized;
    bool has_cells;
    bool ended; // by 0,0

    uint32_t last_heading; // the line of the last title, size or header
    bool indexed;          // whether each row starts with its number

    // The lines since then that look like rows, but for those that start with '#'.
    RowReader trial;
    Spelling spelling;
    uint64_t rows;

    // Those that do. They are rows only if '#' is the counter.
    Spelling hashed;
    uint64_t hashed_rows;
} Survey;

static Line parse(Text text) {
    const Line line = line_parse(text);
    return line_as_words(&line);
}

static bool is_size(const Line *line, Size *size) {
    Pair pair;
    return pair_parse(line->text, true, SILENTLY, &pair) && pair_as_size(&pair, SILENTLY, size);
}

static bool is_hashed(const Line *line) {
    return line->kind == LINE_COMMENT && *line->words.at == '#';
}

static Text squares_of(const Line *line, bool indexed) {
    return indexed && line->kind == LINE_PAIRS ? pairs_without_index(line->text) : line->text;
}

// What has looked like rows so far were titles and comments. Plaintext has no headings, but any
// line that starts with a semicolon is a comment there.
static void note_heading(Survey *survey, const Line *line, uint32_t number) {
    *survey = (Survey){.list = survey->list,
                       .plaintext = survey->plaintext && is_comment_line(text_trim(line->text)) &&
                                    line->kind == LINE_WORDS,
                       .titles = survey->titles,
                       .sized = survey->sized,
                       .last_heading = number};
}

// Whether a list could go on with this line.
static bool suits_list(Survey *survey, const Line *line) {
    if (line->kind != LINE_PAIRS)
        return line->kind == LINE_WORDS && !survey->sized && line_is_title(line) &&
               ++survey->titles <= TITLE_LIMIT;
    survey->sized = true;
    survey->has_cells |= pairs_are_plain(line->text);
    Pairs pairs = pairs_of(line->text, false, SILENTLY);
    for (Pair pair; pairs_next(&pairs, &pair); survey->ended = pair_is_terminator(&pair))
        if (survey->ended ||
            (MIN(pair.row.value, pair.column.value) < 1 && !pair_is_terminator(&pair)))
            return false;
    return !pairs.failed;
}

static void note_hashed(Survey *survey, const Line *line) {
    RowReader trial = {.where = SILENTLY};
    if (!rows_read_line(&trial, line->text) || trial.at.row == 0)
        return;
    survey->hashed_rows++;
    if (trial.spelling.empty || !survey->hashed.empty)
        survey->hashed = trial.spelling;
}

// Each line is tried by itself, but for the brackets that are open. One good row is enough: the
// reader will say what is wrong with the rest.
static bool note_row(Survey *survey, const Line *line) {
    RowReader trial = {.where = SILENTLY, .depth = survey->trial.depth};
    if (!rows_read_line(&trial, squares_of(line, survey->indexed)) && trial.at.row == 0)
        return false;
    survey->trial = trial;
    survey->plaintext &= text_holds_only(line->text, ".O*") && trial.spelling.gap == GAP_NONE;
    if (trial.at.row == 0 && trial.at.column == 0) // only brackets, or a key
        return true;
    survey->list = survey->list && suits_list(survey, line);
    survey->rows++;
    spelling_complete(&survey->spelling, trial.spelling);
    return true;
}

static bool note_table_header(Survey *survey, const Line *line, uint32_t number) {
    const Table table = line_as_table(line);
    const bool named = table.indexed && line_header(table.names) == HEADER_NONE;
    if (survey->rows > 0 || table.count < LEAST_GRID_WIDTH || !(table.numbered || named))
        return false;
    survey->list = survey->list && suits_list(survey, line);
    note_heading(survey, line, number);
    survey->plaintext = false;
    survey->indexed = table.indexed;
    survey->spelling.width = table.count;
    return true;
}

// Returns false for a line that has no place in a grid.
static bool note_line(Survey *survey, const Line *line, uint32_t number) {
    if (is_hashed(line))
        note_hashed(survey, line);
    if (line->kind == LINE_BLANK || line->kind == LINE_COMMENT)
        return true;
    if (survey->list && !survey->sized && is_size(line, &(Size){0})) {
        survey->sized = true;
        note_heading(survey, line, number);
        return true;
    }
    if (note_table_header(survey, line, number) || note_row(survey, line))
        return true;
    if (!survey->list || line->kind != LINE_WORDS || !suits_list(survey, line) ||
        (survey->plaintext && text_holds_only(line->text, ".O*")))
        return false;
    note_heading(survey, line, number);
    return true;
}

// Whether more lines could tell nothing new.
static bool is_settled(const Survey *survey) {
    const Spelling spelling = survey->spelling;
    return !survey->list && spelling.counter && (spelling.empty || !survey->plaintext);
}

// Whether the input is a grid, if all of it has been surveyed.
static bool is_grid_after_all(const Survey *survey, const Place *where) {
    if (survey->plaintext && survey->rows > 0)
        return !survey->spelling.counter && survey->hashed.width == survey->spelling.width;
    if (survey->list && survey->has_cells && survey->rows > 1)
        warn(where, NULL,
             "this is read as pairs, though it looks like a grid: for that, put a comma between "
             "all its squares");
    return !survey->list || (!survey->has_cells && survey->rows + survey->hashed_rows > 1);
}

static bool take_survey(Source *source, Survey *survey) {
    *survey = (Survey){.list = true, .plaintext = true};
    for (Text text; source_line(source, &text);) {
        const Line line = parse(text);
        if (!note_line(survey, &line, source->place.line) || is_settled(survey))
            return !survey->list && !survey->plaintext;
    }
    return is_grid_after_all(survey, &source->file);
}

// After its size, such a list has rows, and cells or commands too.
static bool is_list_with_paste(Source *source) {
    bool sized = false;
    bool pasted = false;
    bool typed = false;
    for (Text text; !(pasted && typed) && source_line(source, &text);) {
        const Line line = line_parse(text);
        if (!sized && line.kind == LINE_PAIRS && !is_size(&line, &(Size){0}))
            return false;
        pasted |= sized && paste_format(&line);
        typed |= sized && (line.kind == LINE_COMMAND ||
                           (line.kind == LINE_PAIRS && pairs_are_plain(line.text)));
        sized |= line.kind == LINE_PAIRS;
    }
    return pasted && typed;
}

static bool recognise_grid(Source *source) {
    Survey survey;
    if (!take_survey(source, &survey))
        return false;
    source_rewind(source);
    source_hold(source);
    return !survey.sized || !is_list_with_paste(source);
}

// ---- Reading

typedef struct {
    unsigned titles;
    Size size; // all zeros if none is stated
    Place size_place;
} Headings;

static bool read_heading(Headings *headings, const Line *line, const Place *where) {
    const Table table = line_as_table(line);
    if (is_size(line, &headings->size)) {
        headings->size_place = (Place){where->listener, where->file, where->line, .text = {0}};
        return true;
    }
    if (line_header(line->words) == HEADER_COLUMN_FIRST)
        return fail(where, line->words.at,
                    "the header %s puts the column first: a size gives the "
                    "rows first",
                    quote(line->words).text);
    if (line_header(line->words) == HEADER_ROW_FIRST ||
        (table.count >= LEAST_GRID_WIDTH && (table.numbered || table.indexed)))
        return true;
    return line_skip_title(line, &headings->titles, where);
}

// For a line that looks like a comment.
static bool is_faulty_or_row(const Line *line, const RowReader *rows) {
    return is_hashed(line) && (line_is_failed_formula(line) || rows_claim(rows, line->words));
}

static bool read_lines(Source *source, const Survey *survey, RowReader *rows, Headings *headings) {
    const Place *where = &source->place;
    bool read = true;
    for (Text text; read && source_line(source, &text);) {
        const Line line = parse(text);
        const bool heading = where->line <= survey->last_heading;
        if (line.kind == LINE_BLANK)
            continue;
        if (line.kind == LINE_COMMENT && (heading || !is_faulty_or_row(&line, rows)))
            read = comment_read(rows->pattern, line.words, where);
        else if (heading)
            read = read_heading(headings, &line, where);
        else
            read = rows_read_line(rows, squares_of(&line, survey->indexed));
    }
    return read && !source->failed;
}

static bool read_grid(Source *source, Pattern *pattern) {
    Survey survey;
    source_hold(source);
    take_survey(source, &survey);
    source_rewind(source);
    RowReader rows = {pattern, &source->place, .spelling = survey.spelling};
    if (!survey.spelling.counter || survey.spelling.counter == '#')
        spelling_complete(&rows.spelling, survey.hashed);

    Headings headings = {0};
    Size size;
    if (!read_lines(source, &survey, &rows, &headings) || !rows_finish(&rows, &size))
        return false;
    if (headings.size.rows > 0 && !size_equals(headings.size, size))
        return fail(&headings.size_place, NULL,
                    "the size is given as %s, but the grid has %s rows,columns",
                    size_text(headings.size).text, size_text(size).text);
    pattern->picture = (Box){.size = size};
    pattern->frame = (Frame){size, .edge = EDGE_DEAD};
    return true;
}

const Format GRID_FORMAT = {.recognise = recognise_grid, .read = read_grid};
