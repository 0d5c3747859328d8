// JSON: one object, on one line, for each generation.
#ifndef LIFE_JSON_H
#define LIFE_JSON_H

#include "rules/census/soup.h"

// A soup's last line, with its seed and its objects.
SoupDescriber json_describe_soup;

#endif
