// --soups: a search at the console, from the options to the last line.
#ifndef LIFE_SOUPS_H
#define LIFE_SOUPS_H

#include "help/console/messages.h"
#include "help/console/options.h"

// The settings are those of the command line, with the law of --rule.
Status soups_run(const Options *options, Settings settings, Messages *messages);

#endif
