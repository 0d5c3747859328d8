#include "rules/game/settings.h"

Settings settings_of_frame(Frame frame, Origin origin) {
    if (frame.edge == EDGE_NONE)
        return (Settings){0};
    return (Settings){.size = {frame.size, origin}, .edge = {frame.edge, origin}};
}

// A comment is a part of its file, so it yields to whatever was chosen before the file was opened.
static bool overrules(Origin later, Origin earlier) {
    return later != ORIGIN_DEFAULT && (later == ORIGIN_COMMENT ? ORIGIN_FILE : later) >= earlier;
}

Settings settings_resolve(Settings earlier, Settings later, const Place *where) {
    const Settings resolved = {
        .size = overrules(later.size.origin, earlier.size.origin) ? later.size : earlier.size,
        .law = overrules(later.law.origin, earlier.law.origin) ? later.law : earlier.law,
        .edge = overrules(later.edge.origin, earlier.edge.origin) ? later.edge : earlier.edge};
    settings_warn_of_suffix(later.size.origin == ORIGIN_SUFFIX ? later : earlier,
                            resolved.size.value, where);
    return resolved;
}

void settings_warn_of_suffix(Settings asked, Size size, const Place *where) {
    if (asked.size.origin == ORIGIN_SUFFIX && !size_equals(asked.size.value, size))
        warn(where, NULL, "the rule's suffix asks for a board of %s: this one stays %s",
             size_text(asked.size.value).text, size_text(size).text);
}

bool settings_edge(Settings settings, const Law *law, const Place *where, Edge *edge) {
    const bool fills = law_fills_empty(law);
    if ((settings.edge.value == EDGE_STOP || settings.edge.value == EDGE_ENDLESS) && fills)
        return fail(where, NULL,
                    "these laws fill an empty board, so the edge cannot be %s: choose dead or wrap",
                    edge_name(settings.edge.value));
    const Edge by_default = fills ? EDGE_DEAD : EDGE_STOP;
    *edge = settings.edge.origin == ORIGIN_DEFAULT ? by_default : settings.edge.value;
    return true;
}
