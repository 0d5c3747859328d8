// A percentage, such as 30, 37.5 or 50%.
#ifndef LIFE_PERCENT_H
#define LIFE_PERCENT_H

#include "rules/base/report.h"
#include "rules/engine/random.h"

bool percent_parse(Text text, const Place *where, Chance *chance);

#endif
