// The section of a rule file that gives its laws: a table or a tree.
#ifndef LIFE_RULE_SECTION_H
#define LIFE_RULE_SECTION_H

#include "rules/base/source.h"
#include "rules/law/law.h"

// The section's next line that is not blank, trimmed and without its comment. False at its end.
static inline bool section_line(Source *source, Text *line) {
    for (Text whole; source_line(source, &whole);) {
        *line = text_trim(text_until(&whole, '#'));
        if (line->length)
            return *line->at != '@';
    }
    return false;
}

// Reads the number of states that a key gives.
static inline bool section_states(Text value, const Place *where, unsigned *states) {
    uint64_t number;
    if (!text_is_number(value, 2, STATE_LIMIT, &number))
        return fail(where, value.at, "expected from 2 states to the limit of %d, found %s",
                    STATE_LIMIT, quote_found(value).text);
    *states = (unsigned)number;
    return true;
}

// These read to the end of the section. NULL if they fail, which is reported.
Procedure *table_section_read(Source *source);
Procedure *tree_section_read(Source *source);

#endif
