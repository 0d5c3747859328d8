// Reads rule strings such as B36/S23, 345/2/4, B2-a/S12 and B3/S23:T30,20.
#ifndef LIFE_RULE_STRING_H
#define LIFE_RULE_STRING_H

#include "rules/base/report.h"
#include "rules/engine/edge.h"
#include "rules/engine/size.h"
#include "rules/law/lifelike.h"

#define LIFE_RULE "B3/S23"

// Life with extra states that mark where counters have been. It is read as Life.
#define HISTORY_RULE "LifeHistory"

// The board that a rule's suffix gives. Without a suffix it is all zeros.
typedef struct {
    Size size;
    Edge edge;
} Frame;

// Cuts the suffix, if any, off `rule`, and reads it.
bool frame_parse(Text *rule, const Place *where, Frame *frame);

// Whether a text that is no rule string was yet meant as one, rather than as a name.
bool rule_string_intended(Text name);

// This and the next take a rule without its suffix.
bool rule_is_known(Text name);

// The laws of a rule string or of a shipped script, or NULL.
Law *rule_law(Text name, const Place *where);

#endif
