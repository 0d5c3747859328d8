#include "rules/game/save.h"

#include "rules/formats/rule_string.h"
#include "rules/game/replace.h"

// Checks that the format can hold the laws, and gives their name if it needs one.
static bool name_laws(const Law *law, const Format *format, const Place *where, Phrase *name) {
    *name = (Phrase){""};
    if (format->holds == HOLDS_COUNTERS && law_states(law) > 2)
        return fail(where, NULL,
                    "the format \"%s\" holds only counters, and these laws have %u states: save as "
                    "\".world\"",
                    format->name, law_states(law));
    if (format->holds == HOLDS_COUNTERS || format->holds == HOLDS_ANY_LAWS)
        return true;
    if (!rule_name(law, format->holds == HOLDS_NAMED_LAWS, where, name))
        return false;
    if (*name->text == '\0')
        return fail(where, NULL, "the format \"%s\" has no name for these laws: save as \".world\"",
                    format->name);
    return true;
}

bool save_check(const Game *game, const Format *format, const Place *where) {
    Phrase name;
    return name_laws(game->world.law, format, where, &name);
}

// Writes the game to `out`, or only counts the bytes. False if the format cannot hold it.
static bool write_game(Output *out, const Game *game, const Format *format, const Place *where) {
    Phrase name;
    if (!name_laws(game->world.law, format, where, &name))
        return false;
    Law *named = NULL;
    if (format->holds == HOLDS_NAMED_LAWS) {
        named = rule_law(text_of(name.text), where);
        if (!named)
            return false;
    }
    Buffer notes = {0};
    const bool noted =
        notes_for_saving(&notes, buffer_text(&game->notes), game->generation, out->stream, where);
    if (noted)
        format->write(out, &(Saving){.world = &game->world,
                                     .notes = buffer_text(&notes),
                                     .rule = name.text,
                                     .rule_law = named,
                                     .without_board = !settings_give_board(game->settings)});
    buffer_free(&notes);
    law_release(named);
    return noted;
}

// Points to a format that is short enough, among those that write runs and not single squares.
static bool refuse_length(const Game *game, const Format *refused, const Place *where) {
    static const Format *const SHORT[] = {&RLE_FORMAT, &WORLD_FORMAT};
    Phrase advice = {""};
    for (size_t i = 0; i < COUNT_OF(SHORT) && !*advice.text; i++) {
        Output count = {0};
        if (SHORT[i] != refused && write_game(&count, game, SHORT[i], SILENTLY) &&
            !output_is_too_long(&count))
            advice = phrase("save as \"%s\"", SHORT[i]->extensions[0]);
    }
    return fail(where, NULL,
                "in the format \"%s\" this board would pass the limit of %d MiB, and never open "
                "again: %s",
                refused->name, SOURCE_LIMIT_MIB,
                *advice.text ? advice.text : "neither RLE nor a script can hold it");
}

static bool write_within_limit(Output out, const Game *game, const Format *format,
                               const Place *where) {
    if (!write_game(&out, game, format, where))
        return false;
    if (output_is_too_long(&out))
        return refuse_length(game, format, where);
    return true;
}

// What has gone into a stream cannot be taken back, so there the bytes are counted first.
bool save_game(const Game *game, const char *path, const Format *format, const Place *where) {
    const bool stream = replace_is_stream(path);
    if (stream && !write_within_limit((Output){.stream = true}, game, format, where))
        return false;
    Replacement replacement;
    if (!replace_begin(&replacement, path, where))
        return false;
    if (write_within_limit((Output){replacement.out, .stream = stream}, game, format, where))
        return replace_finish(&replacement, where);
    replace_abandon(&replacement);
    return false;
}
