// One of Golly's rule trees: a decision tree whose branches may share their nodes. Each level asks
// for the state of one square, and level 1 for that of the middle one.
#ifndef LIFE_RULE_TREE_H
#define LIFE_RULE_TREE_H

#include <stddef.h>

#include "rules/law/procedure.h"

typedef struct RuleTree RuleTree;

// For 4 or 8 neighbours. NULL or false means that memory ran out.
RuleTree *rule_tree_new(unsigned states, unsigned neighbours);

// A node has an entry for each state: at level 1 a state, and above that an earlier node of the
// level below.
bool rule_tree_add(RuleTree *tree, unsigned level, const uint32_t entries[]);

size_t rule_tree_count(const RuleTree *tree);
unsigned rule_tree_level(const RuleTree *tree, size_t node);

// To be called when the root has been added, as the last node.
bool rule_tree_finish(RuleTree *tree);
Procedure *rule_tree_procedure(RuleTree *tree);

#endif
