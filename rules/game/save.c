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

static bool write_file(const Saving *saving, const char *path, const Format *format,
                       const Place *where) {
    Replacement replacement;
    if (!replace_begin(&replacement, path, where))
        return false;
    format->write(replacement.out, saving);
    if (*replacement.temporary && ftello(replacement.out) > SOURCE_LIMIT)
        warn(where, NULL, "%s is too long to be opened here again: the limit is %d MiB",
             quote_path(path).text, SOURCE_LIMIT_MIB);
    return replace_finish(&replacement, where);
}

bool save_game(const Game *game, const char *path, const Format *format, const Place *where) {
    Phrase name;
    if (!name_laws(game->world.law, format, where, &name))
        return false;
    Law *named = NULL;
    if (format->holds == HOLDS_NAMED_LAWS) {
        named = rule_law(text_of(name.text), where);
        if (!named)
            return false;
    }
    const Saving saving = {.world = &game->world,
                           .notes = buffer_text(&game->notes),
                           .rule = name.text,
                           .rule_law = named,
                           .without_board = !settings_give_board(game->settings)};
    const bool saved = write_file(&saving, path, format, where);
    law_release(named);
    return saved;
}
