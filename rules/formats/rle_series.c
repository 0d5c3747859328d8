// A pattern starts at a header or a line of runs. It ends with its "!", or failing that before the
// next header, so that a bad pattern spoils no other.
#include "rules/formats/rle_series.h"

#include "rules/formats/rle_header.h"

static bool has_header(Text line) {
    return text_peek(line) != '#' && (rle_is_header(line) || rle_header_within(line).length > 0);
}

bool rle_series_next(RleSeries *series, Source *pattern) {
    Source *source = series->source;
    Buffer *text = &series->text;
    buffer_drop(text, series->given);
    bool started = text->length > 0; // by a header that cut the last pattern short
    bool ended = started && text_has(buffer_text(text), '!');
    const uint32_t lines_before = source->place.line - started;
    series->line = source->place.line;
    series->given = text->length;
    source_renew_limit(source);
    for (Text whole; !ended && source_line(source, &whole);) {
        const Text line = rle_unquoted(whole);
        const bool header = has_header(line);
        if (text_is(text_first_word(line), "@RULE"))
            warn(&source->place, NULL,
                 "\"--each\" does not use this @RULE: save it beside the patterns, as NAME.rule");
        if (!check_memory(buffer_add_line(text, whole), &source->place))
            source->failed = true;
        if (source->failed || (started && header))
            break;
        series->given = text->length;
        series->line = started ? series->line : source->place.line;
        started |= header || rle_is_runs(line);
        ended = started && text_peek(line) != '#' && text_has(line, '!');
    }
    if (source->failed || (!started && series->count > 0))
        return false;
    series->line = started ? series->line : 0;
    series->count++;
    const Text given = {buffer_text(text).at, series->given};
    source->failed = !source_from_part(pattern, source->name, given, lines_before, &source->file);
    return !source->failed;
}
