#include "rules/formats/viewer.h"

bool viewer_find_placing(ViewerScript *script, Text *comment, Text *command) {
    for (Text word; (word = text_word(comment)).length;) {
        const bool quoted = script->quoting;
        for (size_t i = 0; i < word.length && script->open; i++)
            script->quoting ^= word.at[i] == '"' && (i == 0 || word.at[i - 1] != '\\');
        if (text_is(word, "[[") || text_is(word, "]]"))
            *script = (ViewerScript){.open = *word.at == '['};
        *command = word;
        if (script->open && !quoted && (text_is(word, "PASTE") || text_is(word, "RANDOMIZE")))
            return true;
    }
    return false;
}

bool viewer_refuse(const Place *where, const char *at) {
    return fail(where, at,
                "this LifeViewer script places counters, which is not supported: copy the whole "
                "pattern out of LifeViewer");
}
