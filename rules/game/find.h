// From a name that the player gave to what it stands for.
#ifndef LIFE_FIND_H
#define LIFE_FIND_H

#include "rules/base/report.h"
#include "rules/formats/rule_string.h"
#include "rules/script/parser.h"

enum { PATH_SIZE = 4096 };

// A text file of that name; or else a shipped script or pattern; or else the file with .world or
// .rle added.
bool find_file(const char *name, const Place *where, Source *source);

// What the rule prompt takes. It must stay where it is, since the script points into the source.
typedef struct {
    Law *law;
    Frame frame;
    Script script; // all zeros for a rule string
    Source source;
    bool shipped;
} Rule;

typedef enum { RULE_FOUND, RULE_UNKNOWN, RULE_UNREADABLE } RuleSearch;

// A rule string; or else a shipped script; or else a script's path, with or without .world.
// Failures are reported, an unknown name with the nearest shipped one, or `nearest` if nearer.
// Whatever comes of it, the rule must be freed.
RuleSearch find_rule(const char *name, const Place *where, Nearest nearest, Rule *rule);
void rule_free(Rule *rule);

#endif
