// From a name that the player gave to what it stands for.
#ifndef LIFE_FIND_H
#define LIFE_FIND_H

#include "rules/formats/format.h"
#include "rules/game/settings.h"

typedef struct {
    char text[PATH_SIZE];
} Path;

// Makes a path of a name as typed in a command, where it may be in quotes or start with "~/".
// `home` may be NULL.
bool path_from(Text typed, const char *home, const Place *where, Path *path);

// Opens a text file of that name; or else a shipped script or pattern; or else the file with .world
// or .rle added; or else an object, by its name or its code.
bool find_file(const char *name, const Place *where, Source *source);

// Whether find_file would take the name for a shipped pattern or a named object.
bool find_is_pattern(const char *name);

// Whether there is a file of that name, with or without .world.
bool find_script_exists(const char *name);

// What the rule prompt takes. It must stay where it is, since the script points into the source.
typedef struct {
    Pattern pattern; // of a rule string or a rule file, only the law
    Topology suffix;
    Source source;
    bool shipped;
} Rule;

// Reads a rule string; or else a shipped script; or else a path, of a script with or without
// .world, or of a rule file; or else a name, as rule_find takes it. Failures are reported, an
// unknown name with the nearest shipped one, or `nearest` if nearer. Whatever comes of it, the rule
// must be freed.
RuleSearch find_rule(const char *name, SearchPath search_path, const Place *where, Nearest nearest,
                     Rule *rule);
void rule_free(Rule *rule);

// Returns a rule's laws, and the board that its suffix asks for, as settings.
Settings rule_settings(const Rule *rule, Origin origin);

#endif
