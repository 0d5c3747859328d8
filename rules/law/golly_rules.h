// Golly's three kinds of rule that are procedures: tables, trees and History rules.
#ifndef LIFE_GOLLY_RULES_H
#define LIFE_GOLLY_RULES_H

#include "rules/law/lifelike.h"

// ---- A rule table. Its lines are kept as they are written, and never multiplied out, so it costs
// by their number, whatever their variables and symmetries.

// The neighbours of a line, in the order that it gives them.
typedef struct {
    unsigned count;
    Neighbour neighbours[NEIGHBOURS];
} Ring;

// The orders of its ring that a line stands for.
typedef struct {
    unsigned turns; // evenly spaced; or EVERY_ORDER
    bool mirrored;  // whether each of those counts backwards too
} Images;

enum { EVERY_ORDER = 0 };

// Different states, in the order that they were written.
typedef struct {
    uint8_t count;
    State states[STATE_LIMIT];
} Variable;

// The square, its ring and its next state.
enum { TABLE_FIELDS = NEIGHBOURS + 2 };

// Fields with the same binding hold the same state. The lower a binding, the slower it runs through
// its states. A next state that is not bound has a variable of one state.
typedef struct {
    uint32_t variables[TABLE_FIELDS];
    uint8_t bindings[TABLE_FIELDS]; // from 1, with no gaps; or 0 for a field that is not bound
    uint32_t number;                // in its file
} TableLine;

typedef struct RuleTable RuleTable;

// These build a table. Variable n of a new one is just state n. NULL or false means that memory ran
// out.
RuleTable *rule_table_new(unsigned states, Ring ring, Images images);
bool rule_table_add_variable(RuleTable *table, const Variable *variable, uint32_t *number);
bool rule_table_add_line(RuleTable *table, const TableLine *line);

const Variable *rule_table_variable(const RuleTable *table, uint32_t number);
Procedure *rule_table_procedure(RuleTable *table);

// ---- A rule tree: a decision tree whose branches may share their nodes. Each level asks
// for the state of one square, and level 1 for that of the middle one.

typedef struct RuleTree RuleTree;

// Makes a tree with no nodes, for 4 or 8 neighbours. NULL or false means that memory ran out.
RuleTree *rule_tree_new(unsigned states, unsigned neighbours);

// Adds a node. It has an entry for each state: at level 1 a state, and above that an earlier node
// of the level below.
bool rule_tree_add(RuleTree *tree, unsigned level, const uint32_t entries[]);

size_t rule_tree_count(const RuleTree *tree);
unsigned rule_tree_level(const RuleTree *tree, size_t node);

// Finds the tree's symmetries, once the root has been added as the last node.
bool rule_tree_finish(RuleTree *tree);
Procedure *rule_tree_procedure(RuleTree *tree);

// ---- A History rule: a two-state rule with five more states. The odd ones are counters, 2 and 4
// mark where they have been, and 6 is a boundary that kills them.

enum { HISTORY_BOUNDARY = 6, HISTORY_STATES = 7 };

// Makes the law with seven states, or returns NULL when memory runs out.
Law *history_law(const Lifelike *rule);

bool is_history_law(const Law *law);

#endif
