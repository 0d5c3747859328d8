#include "rules/game/save.h"

#include "rules/formats/rule_name.h"
#include "rules/formats/writers.h"
#include "rules/game/replace.h"

typedef struct {
    const char *name;
    const char *extensions[2];
    void (*write)(FILE *out, const Saving *saving);
    // How it names the laws; NULL if it spells them out or leaves them out.
    bool (*name_laws)(const Law *law, const Place *where, RuleName *name);
    bool counters_only;
} Writer;

static const Writer WRITERS[] = {
    [FORMAT_RLE] = {"rle", {".rle"}, write_rle, rule_name_public, false},
    [FORMAT_PLAINTEXT] = {"cells", {".cells"}, write_plaintext, NULL, true},
    [FORMAT_LIFE_106] = {"life106", {".lif", ".life"}, write_life_106, NULL, true},
    [FORMAT_SCRIPT] = {"world", {".world"}, write_script, NULL, false},
    [FORMAT_LIST] = {"coords", {".txt", ".csv"}, write_list, rule_name_own, false},
};

bool save_format_named(Text name, const Place *where, Format *format) {
    Nearest nearest = nearest_to(name);
    for (*format = FORMAT_NONE; *format < COUNT_OF(WRITERS); ++*format) {
        if (!WRITERS[*format].name)
            continue;
        if (text_is(name, WRITERS[*format].name))
            return true;
        nearest_offer(&nearest, text_of(WRITERS[*format].name));
    }
    return fail(where, name.at,
                "the format is rle, cells, life106, world or coords, not %s: did you mean %s?",
                quote(name).text, quote(nearest.best).text);
}

bool save_format_for(const char *path, const Place *where, Format *format) {
    const char *dot = strcmp(path, "-") == 0 ? ".rle" : strrchr(path, '.');
    for (Format known = FORMAT_NONE; dot && known < COUNT_OF(WRITERS); known++)
        for (size_t i = 0; i < COUNT_OF(WRITERS->extensions) && WRITERS[known].extensions[i]; i++)
            if (*format == FORMAT_NONE && text_is(text_of(dot), WRITERS[known].extensions[i]))
                *format = known;
    return *format != FORMAT_NONE ||
           fail(where, NULL,
                "%s names no format: end it in one of \".rle .world .cells .lif .txt\"",
                quote_path(path).text);
}

static bool name_laws(const Game *game, const Writer *writer, const Place *where, RuleName *name) {
    const Law *law = game->world.law;
    *name = (RuleName){""};
    if (writer->counters_only && law_states(law) > 2)
        return fail(where, NULL,
                    "the format \"%s\" holds only counters, and these laws have %u states: save as "
                    "\".world\"",
                    writer->name, law_states(law));
    return !writer->name_laws ||
           (writer->name_laws(law, where, name) &&
            (*name->text ||
             fail(where, NULL, "the format \"%s\" has no name for these laws: save as \".world\"",
                  writer->name)));
}

bool save_check(const Game *game, Format format, const Place *where) {
    RuleName name;
    return name_laws(game, &WRITERS[format], where, &name);
}

static bool write_file(const Saving *saving, const char *path, Format format, const Place *where) {
    Replacement replacement;
    if (!replace_begin(&replacement, path, where))
        return false;
    WRITERS[format].write(replacement.out, saving);
    if (*replacement.temporary && ftello(replacement.out) > SOURCE_LIMIT)
        warn(where, NULL, "%s is too long to be opened here again: the limit is %d MiB",
             quote_path(path).text, SOURCE_LIMIT_MIB);
    return replace_finish(&replacement, where);
}

bool save_game(const Game *game, const char *path, Format format, const Place *where) {
    RuleName name;
    Law *named = NULL;
    if (!name_laws(game, &WRITERS[format], where, &name) ||
        (format == FORMAT_LIST && !(named = rule_law(text_of(name.text), where))))
        return false;
    const Saving saving = {.world = &game->world,
                           .notes = &game->notes,
                           .rule = name.text,
                           .rule_law = named,
                           .without_board = game->loose};
    const bool saved = write_file(&saving, path, format, where);
    law_release(named);
    return saved;
}
