#include "help/console/batch.h"

#include <inttypes.h>

#include "rules/game/find.h"

void batch_close(Batch *batch) {
    if (batch->series.source == &batch->file)
        source_close(&batch->file);
    buffer_free(&batch->series.text);
    batch->series = (RleSeries){0};
}

static Loaded load(const Context *context, Source *source) {
    const Format *format = format_detect(source);
    return format ? load_source(context, source, format) : (Loaded){0};
}

// Loads the next pattern of the file that is open, or closes that. Returns whether it has a game,
// or a failure, to tell of.
static bool next_in_series(Batch *batch, const Context *context, Loaded *loaded) {
    const Source *source = batch->series.source;
    Source pattern;
    if (!rle_series_next(&batch->series, &pattern)) {
        const bool failed = source->failed;
        batch_close(batch);
        return failed;
    }
    const Phrase line = batch->series.line ? phrase(":%" PRIu32, batch->series.line) : (Phrase){""};
    snprintf(batch->name, sizeof batch->name, "%s%.11s", batch->files[-1], line.text);
    pattern.owned = source->owned; // so that rules are looked for beside the file
    *loaded = load(context, &pattern);
    source_close(&pattern);
    return true;
}

bool batch_next(Batch *batch, const Context *context, const Place *where, Loaded *loaded) {
    *loaded = (Loaded){0};
    while (!batch->series.source || !next_in_series(batch, context, loaded)) {
        const char *name = *batch->files;
        if (!name)
            return false;
        batch->files++;
        Source *source = strcmp(name, "-") == 0 ? batch->standard_input : &batch->file;
        if (source == &batch->file && !find_file(name, where, source))
            break;
        batch->series.source = source;
        if (!batch->each) {
            snprintf(batch->name, sizeof batch->name, "%s", name);
            *loaded = load(context, source);
            batch_close(batch);
            break;
        }
    }
    return true;
}
