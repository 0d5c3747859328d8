// Golly's rule files: .rule, .table and .tree. This finds one by its name and reads its sections.
#ifndef LIFE_RULE_FILE_H
#define LIFE_RULE_FILE_H

#include "rules/base/source.h"
#include "rules/law/law.h"

// The folders where a rule file is looked for, in this order, before Golly's own.
typedef struct {
    const char *beside; // a file in the first folder; or NULL
    bool here;          // whether the current folder counts
    const char *listed; // more folders, with colons between them; or NULL
    bool near_only;     // whether to leave out those, and Golly's
} SearchPath;

typedef enum { RULE_FOUND, RULE_UNKNOWN, RULE_UNREADABLE } RuleSearch;

// Reads the first rule file of this name on the search path. Only an unreadable one is reported.
RuleSearch rule_file_find(Text name, SearchPath search_path, const Place *where, Law **law);

// Reports that there is nothing of this name, after some words of the caller's.
void rule_file_complain(const char *opening, Text name, SearchPath search_path, Nearest nearest,
                        const Place *where);

// Whether a trimmed line that is no comment is the first of a rule file.
bool rule_file_starts(Text line);

// Whether a source is a rule file. It rewinds it. A script may have any name, so a rule file's
// extension only widens the search from the first line to all of them.
bool rule_file_detect(Source *source);

// Reads a rule file. Returns NULL if that fails, which is reported.
Law *rule_file_read(Source *source);

// Reads the rule that follows a pattern, under this name. It is unknown if it has no laws.
RuleSearch rule_file_read_inline(Source *source, Text name, Law **law);

#endif
