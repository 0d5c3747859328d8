#include "rules/engine/edge.h"

#include "rules/base/report.h"

const char *edge_name(Edge edge) {
    static const char *const NAMES[] = {
        [EDGE_NONE] = "", [EDGE_STOP] = "stop", [EDGE_DEAD] = "dead", [EDGE_WRAP] = "wrap"};
    return NAMES[edge];
}

bool edge_parse(Text name, const Place *where, Edge *edge) {
    if (name.length == 0)
        return fail(where, name.at, "expected an edge: stop, dead or wrap");
    Nearest nearest = nearest_to(name);
    for (Edge known = EDGE_STOP; known <= EDGE_WRAP; known++) {
        if (text_is(name, edge_name(known))) {
            *edge = known;
            return true;
        }
        nearest_offer(&nearest, text_of(edge_name(known)));
    }
    return fail(where, name.at, "the edge is stop, dead or wrap, not %s: did you mean %s?",
                quote(name).text, quote(nearest.best).text);
}

bool edge_in_comment(Text comment, Text *name) {
    if (!text_is(text_trim(text_until(&comment, ':')), "edge"))
        return false;
    *name = text_word(&comment);
    return name->length > 0 && text_trim(comment).length == 0;
}
