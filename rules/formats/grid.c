// A grid: the picture of a whole board, as exercises, puzzles and notebooks write it.
//
// Its first line seldom shows that it is one. "XXX" may be a title, "#..#" a comment, "1 1 1 1" two
// pairs and "...." plaintext. So it is read ahead until nothing else is possible, to learn
// how the rows are spelt. rules/formats/rows.c reads them.
#include "rules/formats/heading.h"
#include "rules/formats/paste.h"
#include "rules/formats/rows.h"

// ---- Looking ahead

typedef struct {
    // What else the lines so far could be. An input that can be read so is no grid.
    bool list;
    bool plaintext;
    unsigned titles;
    bool sized;
    bool has_cells;
    bool ended; // by 0,0
    bool tiny;  // whether its board would be 1,1, which nobody means

    bool sheet; // whether a field with nothing in it is to be an empty square
    uint64_t blanks;

    uint32_t last_heading; // the line of the last title, size or header
    bool indexed;          // whether each row starts with its number

    // The lines since then that look like rows, but for those that start with '#'.
    RowReader trial;
    Notation notation;
    uint64_t rows;

    // Those that do. They are rows only if '#' is the counter.
    Notation hashed;
    uint64_t hashed_rows;
} Lookahead;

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

static Text squares_of(const Lookahead *ahead, const Line *line) {
    Text text = line->text;
    if (!ahead->indexed || line->kind != LINE_PAIRS)
        return text;
    if (!ahead->sheet)
        return pairs_without_index(text);
    text_until(&text, rows_separator(text));
    return text;
}

static RowReader trial_for(const Lookahead *ahead) {
    return (RowReader){.where = SILENTLY,
                       .notation.empty = ahead->sheet ? BLANK_FIELD : NULL,
                       .depth = ahead->trial.depth};
}

// Tries a line as a row of a sheet, which may look like a blank line, a comment or a header.
static bool try_sheet_row(const Lookahead *ahead, const Line *line, RowReader *trial) {
    *trial = trial_for(ahead);
    return ahead->sheet && rows_read_line(trial, squares_of(ahead, line)) && trial->at.row > 0;
}

// What has looked like rows so far were titles and comments. Plaintext has no headings, but any
// line that starts with a semicolon is a comment there.
static void note_heading(Lookahead *ahead, const Line *line, uint32_t number) {
    *ahead = (Lookahead){.list = ahead->list,
                         .plaintext = ahead->plaintext && is_comment_line(text_trim(line->text)) &&
                                      line->kind == LINE_WORDS,
                         .titles = ahead->titles,
                         .sized = ahead->sized,
                         .sheet = ahead->sheet,
                         .last_heading = number};
}

// Whether a list could go on with this line.
static bool suits_list(Lookahead *ahead, const Line *line) {
    if (line->kind != LINE_PAIRS)
        return line->kind == LINE_WORDS && !ahead->sized && line_is_title(line) &&
               ++ahead->titles <= TITLE_LIMIT;
    Pairs pairs = pairs_of(line->text, false, SILENTLY);
    Pairs first = pairs;
    Pair size;
    ahead->tiny |=
        !ahead->sized && pairs_next(&first, &size) && size.row.value == 1 && size.column.value == 1;
    ahead->sized = true;
    ahead->has_cells |= pairs_are_plain(line->text);
    for (Pair pair; pairs_next(&pairs, &pair); ahead->ended = pair_is_terminator(&pair))
        if (ahead->ended ||
            (MIN(pair.row.value, pair.column.value) < 1 && !pair_is_terminator(&pair)))
            return false;
    return !pairs.failed;
}

static void note_hashed(Lookahead *ahead, const Line *line) {
    RowReader trial = {.where = SILENTLY};
    if (!rows_read_line(&trial, line->text) || trial.at.row == 0)
        return;
    ahead->hashed_rows++;
    if (trial.notation.empty || !ahead->hashed.empty)
        ahead->hashed = trial.notation;
}

// Notes what the trial of a line has found.
static void note_trial(Lookahead *ahead, const Line *line, const RowReader *trial) {
    ahead->trial = *trial;
    ahead->plaintext &= text_holds_only(line->text, ".O*") && trial->notation.gap == GAP_NONE;
    if (trial->at.row == 0 && trial->at.column == 0) // only brackets, or a key
        return;
    ahead->list = ahead->list && (line->kind == LINE_BLANK || suits_list(ahead, line));
    ahead->rows++;
    ahead->blanks += trial->blanks;
    notation_complete(&ahead->notation, trial->notation);
}

// Each line is tried by itself, but for the brackets that are open. One good row is enough: the
// reader will say what is wrong with the rest.
static bool note_row(Lookahead *ahead, const Line *line) {
    RowReader trial = trial_for(ahead);
    if (!rows_read_line(&trial, squares_of(ahead, line)) && trial.at.row == 0)
        return false;
    note_trial(ahead, line, &trial);
    return true;
}

static bool note_table_header(Lookahead *ahead, const Line *line, uint32_t number) {
    const TableHeader table = line_as_table_header(line);
    const bool named = table.indexed && line_header(table.names) == HEADER_NONE;
    if (ahead->rows > 0 || table.count < LEAST_GRID_WIDTH || !(table.numbered || named))
        return false;
    ahead->list = ahead->list && suits_list(ahead, line);
    note_heading(ahead, line, number);
    ahead->plaintext = false;
    ahead->indexed = table.indexed;
    ahead->notation.width = table.count;
    return true;
}

// Returns false for a line that has no place in a grid.
static bool note_line(Lookahead *ahead, const Line *line, uint32_t number) {
    RowReader trial;
    if (try_sheet_row(ahead, line, &trial)) {
        note_trial(ahead, line, &trial);
        return true;
    }
    if (is_hashed(line) && !ahead->sheet)
        note_hashed(ahead, line);
    if (line->kind == LINE_BLANK || line->kind == LINE_COMMENT)
        return true;
    if (ahead->list && !ahead->sized && is_size(line, &(Size){0})) {
        ahead->sized = true;
        note_heading(ahead, line, number);
        return true;
    }
    if (note_table_header(ahead, line, number) || note_row(ahead, line))
        return true;
    if (!ahead->list || line->kind != LINE_WORDS || !suits_list(ahead, line) ||
        (ahead->plaintext && text_holds_only(line->text, ".O*")))
        return false;
    if (!(ahead->rows > 0 || rows_separator(line->text)) || !rows_resemble(line->text)) {
        note_heading(ahead, line, number);
        return true;
    }
    ahead->rows++;
    RowReader plain = {.where = SILENTLY};
    return !ahead->sheet || !rows_read_line(&plain, line->text); // it has another mark for empty
}

// Whether more lines could tell nothing new.
static bool is_settled(const Lookahead *ahead) {
    const Notation notation = ahead->notation;
    return !ahead->sheet && !ahead->list && notation.counter &&
           (notation.empty || !ahead->plaintext);
}

// Whether the input is a grid, if all of it has been seen.
static bool is_grid_after_all(const Lookahead *ahead) {
    if (ahead->plaintext && ahead->rows > 0)
        return !ahead->notation.counter && ahead->hashed.width == ahead->notation.width;
    if (ahead->list && ahead->tiny && ahead->rows > 1)
        return true;
    return !ahead->list || (!ahead->has_cells && ahead->rows + ahead->hashed_rows > 1);
}

static bool look_through(Source *source, bool sheet, Lookahead *ahead) {
    *ahead = (Lookahead){.list = true, .plaintext = !sheet, .sheet = sheet};
    source_look_again(source);
    for (Text text; ahead->rows <= SIDE_LIMIT && source_line(source, &text);) {
        const Line line = parse(text);
        if (!note_line(ahead, &line, source->place.line) || is_settled(ahead))
            return !ahead->list && !ahead->plaintext && !sheet;
    }
    return is_grid_after_all(ahead);
}

// Tells whether the input is a grid, trying it first as a sheet. Blank fields are empty squares
// only if nothing else stands for one, so all of a sheet is seen.
static bool look_ahead(Source *source, Lookahead *ahead) {
    if (look_through(source, true, ahead) && ahead->blanks > 0 && ahead->notation.counter)
        return true;
    return look_through(source, false, ahead);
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
    Lookahead ahead;
    if (!look_ahead(source, &ahead))
        return false;
    source_look_again(source);
    return !ahead.sized || !is_list_with_paste(source);
}

// ---- Reading

typedef struct {
    unsigned titles;
    Size size; // all zeros if none is stated
    Place size_place;
} Headings;

static bool read_heading(Headings *headings, const Line *line, const Place *where) {
    const TableHeader table = line_as_table_header(line);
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

static bool read_lines(Source *source, const Lookahead *ahead, RowReader *rows,
                       Headings *headings) {
    const Place *where = &source->place;
    bool read = true;
    for (Text text; read && source_line(source, &text);) {
        const Line line = parse(text);
        const bool heading = where->line <= ahead->last_heading;
        const bool skipped = (line.kind == LINE_BLANK || line.kind == LINE_COMMENT) &&
                             (heading || !try_sheet_row(ahead, &line, &(RowReader){0}));
        if (skipped && line.kind == LINE_BLANK)
            continue;
        if (skipped && (heading || !is_faulty_or_row(&line, rows)))
            read = comment_read(rows->pattern, line.words, where);
        else if (heading)
            read = read_heading(headings, &line, where);
        else
            read = rows_read_line(rows, squares_of(ahead, &line));
    }
    return read && !source->failed;
}

static bool read_grid(Source *source, Pattern *pattern) {
    Lookahead ahead;
    look_ahead(source, &ahead);
    source_rewind(source);
    RowReader rows = {pattern, &source->place, .notation = ahead.notation};
    if (notation_takes_hashes(ahead.notation))
        notation_complete(&rows.notation, ahead.hashed);

    Headings headings = {0};
    Size size;
    if (!read_lines(source, &ahead, &rows, &headings) || !rows_finish(&rows, &size))
        return false;
    if (headings.size.rows > 0 && !size_equals(headings.size, size))
        return fail(&headings.size_place, NULL,
                    "the size is given as %s, but the grid has %s rows,columns",
                    size_text(headings.size).text, size_text(size).text);
    pattern_own_board(pattern, size);
    return true;
}

const Format GRID_FORMAT = {.recognise = recognise_grid, .read = read_grid};
