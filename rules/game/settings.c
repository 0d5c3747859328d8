// Decides between settings from different places, and checks that laws and an edge go together.
#include "rules/game/settings.h"

Settings settings_of_topology(Topology topology, Origin origin) {
    if (topology.edge == EDGE_NONE)
        return (Settings){0};
    const bool sized = topology.size.rows || topology.size.columns;
    return (Settings){.size = {topology.size, sized ? origin : ORIGIN_DEFAULT},
                      .edge = {topology.edge, origin, topology.seam}};
}

// Whether a later value wins over an earlier one. A comment is a part of its file, so it yields to
// whatever was chosen before the file was opened.
static bool overrules(Origin later, Origin earlier) {
    return later != ORIGIN_DEFAULT && (later == ORIGIN_COMMENT ? ORIGIN_FILE : later) >= earlier;
}

Settings settings_resolve(Settings earlier, Settings later, const Place *where) {
    Settings resolved = {
        .size = overrules(later.size.origin, earlier.size.origin) ? later.size : earlier.size,
        .law = overrules(later.law.origin, earlier.law.origin) ? later.law : earlier.law,
        .edge = overrules(later.edge.origin, earlier.edge.origin) ? later.edge : earlier.edge};
    resolved.size.value =
        size_filled(size_filled(resolved.size.value, later.size.value), earlier.size.value);
    settings_warn_of_suffix(later.size.origin == ORIGIN_SUFFIX ? later : earlier,
                            resolved.size.value, where);
    return resolved;
}

void settings_warn_of_suffix(Settings asked, Size size, const Place *where) {
    if (asked.size.origin == ORIGIN_SUFFIX &&
        !size_equals(size_filled(asked.size.value, size), size))
        warn(where, NULL, "the rule's suffix asks for a board of %s: this one stays %s",
             size_text(size_filled(asked.size.value, size)).text, size_text(size).text);
}

bool settings_topology(Settings settings, const Law *law, Size size, const Place *where,
                       Topology *topology) {
    const Edge edge = settings.edge.value;
    const bool fills = law_fills_empty(law);
    if ((edge == EDGE_STOP && fills) || (edge_is_open(edge) && !law_on_plane(law, false)))
        return fail(where, NULL,
                    "these laws fill an empty board, so the edge cannot be %s: choose dead or wrap",
                    edge_name(edge));
    if (edge == EDGE_SPHERE && size.rows != size.columns)
        return fail(where, NULL, "a sphere must be square, and the board is %s",
                    size_text(size).text);
    const Edge by_default = fills ? EDGE_DEAD : EDGE_STOP;
    *topology = (Topology){size, settings.edge.origin == ORIGIN_DEFAULT ? by_default : edge,
                           settings.edge.seam};
    return true;
}
