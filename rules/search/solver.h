// A solver for Boolean constraints of two kinds: clauses, and "links", each of which ties ten
// variables by one relation. It knows nothing of boards. All its arithmetic is on integers, so a
// seed gives the same answer on every machine.
#ifndef LIFE_SOLVER_H
#define LIFE_SOLVER_H

#include "rules/base/report.h"
#include "rules/search/relation.h"

// The first two are constants, and are their own values.
typedef uint32_t Variable;
enum { CONSTANT_FALSE, CONSTANT_TRUE, FIRST_VARIABLE };

// Says that a variable has a value.
typedef uint32_t Literal;

static inline Literal literal_of(Variable variable, bool value) {
    return 2 * variable + value;
}

// ---- Stating a problem. If memory runs out, solving fails and reports that.

typedef struct Solver Solver;

// Makes a solver for the variables below `count`, or returns NULL. The relation must outlast it.
Solver *solver_new(const Relation *relation, Variable count, uint64_t seed);
void solver_free(Solver *solver);

void solver_add_link(Solver *solver, const Variable variables[LINK_SIZE]);

// A clause is given a literal at a time, and one of them must hold.
void solver_add_literal(Solver *solver, Literal literal);
void solver_end_clause(Solver *solver);

// Does a few milliseconds of the work that comes between stating and solving, and returns whether
// that was the last. Solving does whatever is left.
bool solver_prepare(Solver *solver);

// ---- Solving. Each way goes on until the work stops, and can then be called again. One solver
// keeps to one way, and takes no more constraints.

typedef enum { VERDICT_OPEN, VERDICT_SATISFIED, VERDICT_REFUTED } Verdict;

// Searches by learning from its conflicts.
Verdict solver_search(Solver *solver, Work *work);

// Searches by plain backtracking, in the order of the variables.
Verdict solver_sweep(Solver *solver, Work *work);

bool solver_value(const Solver *solver, Variable variable);
uint64_t solver_conflicts(const Solver *solver);

#endif
