// Conflict-driven clause learning, as in MiniSat (Eén and Sörensson, "An extensible SAT-solver",
// 2003), with one more kind of constraint.
//
// The solver DECIDES a variable, and PROPAGATES: it assigns whatever a constraint then forces, and
// notes that constraint as the REASON. The assignments lie on the TRAIL in order, and each decision
// starts a LEVEL. When a constraint cannot hold, ANALYSIS follows the reasons back from this
// conflict until just one literal of the present level is left, the "first unique implication
// point". That gives a clause which forbids the same mistake. The solver learns it, and goes back
// to the level where it forces something. Variables that take part in conflicts gain ACTIVITY, and
// are decided first. Each is tried with its PHASE: the value that it had on the longest recent
// trail without a conflict (Biere and Fleury, "Chasing target phases", 2020). Now and then the
// solver RESTARTS, and FORGETS the clauses that seem least useful.
//
// A LINK ties ten variables by the relation. Each keeps its KNOWLEDGE of them, and the relation's
// table tells all that follows from that (relation.h). The same table gives a reason when one is
// asked for: as little of the knowledge as still forces the value.
//
// Invariants:
// - The knowledge of each link has just the assignments that have been propagated.
// - A clause is watched by its first two literals. If it is a reason, the first is what it forced.
#include "rules/search/solver.h"

#include <assert.h>

#include "rules/base/memory.h"

// ---- The solver's parts

// A link's number with BY_LINK, or where a clause starts.
typedef uint32_t Reason;
#define BY_LINK UINT32_C(0x80000000)
#define NO_REASON UINT32_MAX

typedef struct {
    Variable variables[LINK_SIZE];
} Link;

// A variable's part in a link. It may be there more than once.
typedef struct {
    uint32_t link;
    Knowledge digits;
} Part;

typedef struct {
    uint32_t size;
    uint32_t glue; // the levels that it spanned when it was learnt; or 0 if it is given
    uint32_t used; // the conflict that it last took part in
    Literal literals[];
} Clause;

enum { CLAUSE_HEAD = sizeof(Clause) / sizeof(uint32_t) };

typedef struct {
    Reason clause;
    Literal blocker; // another of its literals. If that holds, the clause need not be read.
} Watch;

typedef ARRAY_OF(Watch) Watches;
typedef ARRAY_OF(Literal) Literals;

typedef enum { MARK_NONE, MARK_SEEN, MARK_IMPLIED, MARK_NEEDED } Mark;

typedef struct {
    uint32_t level;
    uint32_t place; // on the trail
    Reason reason;
    uint8_t mark; // during analysis
    bool phase;   // the value to try first
} Assignment;

enum { NOT_IN_HEAP = -1 };

struct Solver {
    const uint32_t *ruled_out;
    Variable count;
    bool failed; // for want of memory
    bool refuted;
    uint64_t effort; // that has not been counted in a Work yet
    uint64_t conflicts;

    ARRAY_OF(Link) links;
    Knowledge *knowledge; // by link
    Part *parts;          // by variable
    uint32_t *first_parts;
    uint32_t indexed;           // the links whose parts have been listed
    ARRAY_OF(uint32_t) clauses; // one after another
    Watches *watches;           // by literal

    bool *holds; // by literal
    Assignment *assignments;
    Literal *trail;
    uint32_t assigned;
    uint32_t propagated;
    uint32_t *level_starts; // on the trail
    uint32_t level;

    uint64_t *activity;
    uint64_t bump;
    Variable *heap; // the most active first. It has all that are unassigned.
    int32_t *heap_places;
    uint32_t heap_size;

    Literals clause; // that is being given or learnt
    ARRAY_OF(Variable) marked;
    uint64_t *level_stamps; // the latest stamp, for the levels that the clause has
    uint64_t stamp;
    uint32_t learnt; // clauses
    uint64_t restarts;
    uint64_t next_restart;
    uint32_t most_learnt;   // before some are forgotten
    uint32_t most_assigned; // without a conflict, lately
};

static Variable variable_of(Literal literal) {
    return literal / 2;
}

static Literal negated(Literal literal) {
    return literal ^ 1;
}

static bool is_assigned(const Solver *solver, Variable variable) {
    return solver->holds[literal_of(variable, false)] != solver->holds[literal_of(variable, true)];
}

bool solver_value(const Solver *solver, Variable variable) {
    return solver->holds[literal_of(variable, true)];
}

uint64_t solver_conflicts(const Solver *solver) {
    return solver->conflicts;
}

static Clause *clause_at(const Solver *solver, Reason reason) {
    return (Clause *)(solver->clauses.items + reason);
}

// ---- Activity, in a binary heap

static void put_in_heap(Solver *solver, Variable variable, uint32_t place) {
    solver->heap[place] = variable;
    solver->heap_places[variable] = (int32_t)place;
}

static void raise_in_heap(Solver *solver, Variable variable, uint32_t place) {
    for (;
         place > 0 && solver->activity[solver->heap[(place - 1) / 2]] < solver->activity[variable];
         place = (place - 1) / 2)
        put_in_heap(solver, solver->heap[(place - 1) / 2], place);
    put_in_heap(solver, variable, place);
}

static Variable take_most_active(Solver *solver) {
    const uint64_t *activity = solver->activity;
    const Variable *heap = solver->heap;
    const Variable first = heap[0];
    const Variable last = heap[--solver->heap_size];
    uint32_t place = 0;
    for (uint32_t child = 1; child < solver->heap_size; place = child, child = 2 * child + 1) {
        child += activity[heap[child + 1]] > activity[heap[child]];
        if (activity[heap[child]] <= activity[last])
            break;
        put_in_heap(solver, heap[child], place);
    }
    put_in_heap(solver, last, place);
    solver->heap_places[first] = NOT_IN_HEAP;
    return first;
}

static void make_more_active(Solver *solver, Variable variable) {
    solver->activity[variable] += solver->bump;
    if (solver->heap_places[variable] != NOT_IN_HEAP)
        raise_in_heap(solver, variable, (uint32_t)solver->heap_places[variable]);
}

// Lets all activity fade, by making each bump a share larger than the last. A greater share keeps
// the search closer to its latest conflicts.
static void fade_activity(Solver *solver) {
    enum { GROWTH = 12, MOST_BITS = 56, DROPPED_BITS = 40 };
    solver->bump += solver->bump / GROWTH;
    if (solver->bump >> MOST_BITS == 0)
        return;
    solver->bump >>= DROPPED_BITS;
    for (Variable variable = 0; variable < solver->count; variable++)
        solver->activity[variable] >>= DROPPED_BITS;
}

// ---- The trail

static void assign(Solver *solver, Literal literal, Reason reason) {
    Assignment *assignment = &solver->assignments[variable_of(literal)];
    assignment->level = solver->level;
    assignment->place = solver->assigned;
    assignment->reason = reason;
    solver->holds[literal] = true;
    solver->trail[solver->assigned++] = literal;
}

static void decide(Solver *solver, Literal literal) {
    enum { DECISION_EFFORT = 40 };
    solver->effort += DECISION_EFFORT;
    solver->level_starts[solver->level++] = solver->assigned;
    assign(solver, literal, NO_REASON);
}

// Takes back all the levels above one.
static void backtrack(Solver *solver, uint32_t level) {
    if (solver->level <= level)
        return;
    const uint32_t start = solver->level_starts[level];
    Knowledge *const knowledge = solver->knowledge;
    for (uint32_t place = start; place < solver->assigned; place++) {
        const Literal literal = solver->trail[place];
        const Variable variable = variable_of(literal);
        const Part *const end = solver->parts + solver->first_parts[variable + 1];
        if (place < solver->propagated)
            for (const Part *part = solver->parts + solver->first_parts[variable]; part < end;
                 part++)
                knowledge[part->link] -= (Knowledge)(part->digits << literal % 2);
        solver->holds[literal] = false;
        if (solver->heap_places[variable] == NOT_IN_HEAP)
            raise_in_heap(solver, variable, solver->heap_size++);
    }
    solver->assigned = solver->propagated = start;
    solver->level = level;
}

// ---- Propagating. These return the constraint that cannot hold, or NO_REASON.

// Adds a literal to the knowledge of its links, and assigns what they then force.
static Reason propagate_links(Solver *solver, Literal literal) {
    enum { PART_EFFORT = 4 };
    const Part *part = solver->parts + solver->first_parts[variable_of(literal)];
    const Part *const end = solver->parts + solver->first_parts[variable_of(literal) + 1];
    Reason conflict = NO_REASON;
    solver->effort += PART_EFFORT * (uint64_t)(end - part + 1);
    for (; part < end; part++) {
        solver->knowledge[part->link] += (Knowledge)(part->digits << literal % 2);
        uint32_t ruled_out = solver->ruled_out[solver->knowledge[part->link]];
        if (ruled_out == IMPOSSIBLE) {
            conflict = part->link | BY_LINK;
            continue;
        }
        for (; ruled_out; ruled_out &= ruled_out - 1) {
            const unsigned bit = bits_lowest(ruled_out);
            const Variable variable = solver->links.items[part->link].variables[bit / 2];
            if (!is_assigned(solver, variable))
                assign(solver, literal_of(variable, bit % 2 == 0), part->link | BY_LINK);
        }
    }
    return conflict;
}

static void watch(Solver *solver, Literal literal, Watch entry) {
    solver->failed |= !array_add(&solver->watches[literal], entry);
}

// Moves a clause's second watch to a literal that may still hold. Returns whether there is one.
static bool move_watch(Solver *solver, Reason reason) {
    Clause *clause = clause_at(solver, reason);
    for (uint32_t i = 2; i < clause->size; i++) {
        const Literal literal = clause->literals[i];
        if (!solver->holds[negated(literal)]) {
            clause->literals[i] = clause->literals[1];
            clause->literals[1] = literal;
            watch(solver, literal, (Watch){reason, clause->literals[0]});
            return true;
        }
    }
    return false;
}

// Visits the clauses that watch a literal which has become false.
static Reason propagate_clauses(Solver *solver, Literal lost) {
    enum { WATCH_EFFORT = 2, CLAUSE_EFFORT = 25 };
    Watches *watches = &solver->watches[lost];
    Reason conflict = NO_REASON;
    size_t kept = 0;
    solver->effort += WATCH_EFFORT * watches->count;
    for (size_t i = 0; i < watches->count; i++) {
        const Watch entry = watches->items[kept++] = watches->items[i];
        if (solver->holds[entry.blocker] || conflict != NO_REASON)
            continue;
        Literal *literals = clause_at(solver, entry.clause)->literals;
        const Literal other = literals[0] == lost ? literals[1] : literals[0];
        literals[0] = watches->items[kept - 1].blocker = other;
        literals[1] = lost;
        solver->effort += CLAUSE_EFFORT;
        if (solver->holds[other])
            continue;
        if (move_watch(solver, entry.clause))
            kept--;
        else if (solver->holds[negated(other)])
            conflict = entry.clause;
        else
            assign(solver, other, entry.clause);
    }
    watches->count = kept;
    return conflict;
}

// Propagates to the end. Links are the cheaper, so they go as far as they can before each literal's
// clauses are visited.
static Reason propagate(Solver *solver) {
    Reason conflict = NO_REASON;
    for (uint32_t visited = solver->propagated;
         conflict == NO_REASON && visited < solver->assigned;) {
        if (solver->propagated < solver->assigned)
            conflict = propagate_links(solver, solver->trail[solver->propagated++]);
        else
            conflict = propagate_clauses(solver, negated(solver->trail[visited++]));
    }
    solver->conflicts += conflict != NO_REASON;
    return conflict;
}

// ---- Analysis. It marks the variables of the clause that is being learnt.

// Stands for the variable that a reason has forced, where that reason is a conflict.
enum { FOR_CONFLICT = CONSTANT_FALSE };

static void mark(Solver *solver, Variable variable, Mark kind) {
    solver->assignments[variable].mark = (uint8_t)kind;
    solver->marked.items[solver->marked.count++] = variable;
}

static void clear_marks(Solver *solver) {
    while (solver->marked.count > 0)
        solver->assignments[solver->marked.items[--solver->marked.count]].mark = MARK_NONE;
}

// Whether a variable's value costs the clause nothing: it is a fact, or follows from the clause.
static bool is_given(const Solver *solver, Variable variable) {
    const Assignment *assignment = &solver->assignments[variable];
    return assignment->level == 0 || assignment->mark == MARK_SEEN ||
           assignment->mark == MARK_IMPLIED;
}

// What a link knew when it forced a variable, or met a conflict.
typedef struct {
    uint32_t wanted; // the bits of the table that show as much
    Knowledge given; // the part that costs nothing
    unsigned count;  // and the rest
    Variable variables[LINK_SIZE];
    Knowledge digits[LINK_SIZE];
} Premises;

static ALWAYS_INLINE void find_premises(const Solver *solver, Reason reason, Variable forced,
                                        Premises *premises) {
    const Link *link = &solver->links.items[reason - BY_LINK];
    const uint32_t before = forced == FOR_CONFLICT ? UINT32_MAX : solver->assignments[forced].place;
    premises->wanted = forced == FOR_CONFLICT ? IMPOSSIBLE : 0;
    premises->given = 0;
    premises->count = 0;
    for (unsigned i = 0; i < LINK_SIZE; i++) {
        const Variable variable = link->variables[i];
        const bool value = solver_value(solver, variable);
        const bool known =
            is_assigned(solver, variable) & (solver->assignments[variable].place < before);
        const bool given = is_given(solver, variable);
        premises->wanted |= (uint32_t)(variable == forced) << (2 * i + !value);
        premises->given += (Knowledge)(known && given ? knowledge_of(i, value) : 0);
        premises->variables[premises->count] = variable;
        premises->digits[premises->count] = knowledge_of(i, value);
        premises->count += known & !given;
    }
}

static bool suffices(const Solver *solver, const Premises *premises, Knowledge knowledge) {
    const uint32_t ruled_out = solver->ruled_out[knowledge];
    return premises->wanted == IMPOSSIBLE ? ruled_out == IMPOSSIBLE
                                          : (ruled_out & premises->wanted) != 0;
}

// Drops the premises that are not needed, the latest first. To sort them, each is a key with its
// place on the trail above the 16 bits of its digit.
static ALWAYS_INLINE void drop_needless(const Solver *solver, Premises *premises) {
    Knowledge knowledge = premises->given;
    uint64_t order[LINK_SIZE];
    for (unsigned i = 0; i < premises->count; i++) {
        knowledge += premises->digits[i];
        const uint64_t key =
            (uint64_t)solver->assignments[premises->variables[i]].place << 16 | premises->digits[i];
        unsigned k = i;
        for (; k > 0 && order[k - 1] < key; k--)
            order[k] = order[k - 1];
        order[k] = key;
    }
    assert(suffices(solver, premises, knowledge));
    const unsigned count = premises->count;
    premises->count = 0;
    for (unsigned i = 0; i < count; i++) {
        const Knowledge without = (Knowledge)(knowledge - (Knowledge)order[i]);
        const bool needed = !suffices(solver, premises, without);
        premises->variables[premises->count] = variable_of(solver->trail[order[i] >> 16]);
        premises->count += needed;
        knowledge = needed ? knowledge : without;
    }
}

// Takes a variable into the analysis. Returns whether it is still to be resolved; otherwise it is
// in the clause.
static bool take_in(Solver *solver, Variable variable) {
    if (is_given(solver, variable))
        return false;
    mark(solver, variable, MARK_SEEN);
    make_more_active(solver, variable);
    if (solver->assignments[variable].level == solver->level)
        return true;
    solver->clause.items[solver->clause.count++] =
        literal_of(variable, !solver_value(solver, variable));
    return false;
}

// Takes in the variables of a reason, and returns how many more are to be resolved.
static uint32_t resolve(Solver *solver, Reason reason, Variable forced) {
    enum { REASON_EFFORT = 150 };
    uint32_t more = 0;
    solver->effort += REASON_EFFORT;
    if (reason & BY_LINK) {
        Premises premises;
        find_premises(solver, reason, forced, &premises);
        drop_needless(solver, &premises);
        for (unsigned i = 0; i < premises.count; i++)
            more += take_in(solver, premises.variables[i]);
        return more;
    }
    Clause *clause = clause_at(solver, reason);
    clause->used = (uint32_t)solver->conflicts;
    for (uint32_t i = 0; i < clause->size; i++)
        more += take_in(solver, variable_of(clause->literals[i]));
    return more;
}

// Whether a variable's value follows from the rest of the clause, by way of its reasons.
// NOLINTNEXTLINE(misc-no-recursion): it goes only so deep
static bool is_implied(Solver *solver, Variable variable, unsigned depth) {
    enum { DEEPEST = 30, IMPLIED_EFFORT = 50 };
    const Assignment *assignment = &solver->assignments[variable];
    if (depth > 0 && (assignment->mark != MARK_NONE || assignment->level == 0))
        return assignment->mark != MARK_NEEDED;
    if (assignment->reason == NO_REASON || depth > DEEPEST ||
        solver->level_stamps[assignment->level] != solver->stamp)
        return false;
    bool implied = true;
    solver->effort += IMPLIED_EFFORT;
    if (assignment->reason & BY_LINK) {
        Premises premises;
        find_premises(solver, assignment->reason, variable, &premises);
        if (suffices(solver, &premises, premises.given))
            premises.count = 0;
        else
            drop_needless(solver, &premises);
        for (unsigned i = 0; i < premises.count && implied; i++)
            implied = is_implied(solver, premises.variables[i], depth + 1);
    } else {
        const Clause *clause = clause_at(solver, assignment->reason);
        for (uint32_t i = 1; i < clause->size && implied; i++)
            implied = is_implied(solver, variable_of(clause->literals[i]), depth + 1);
    }
    if (depth > 0)
        mark(solver, variable, implied ? MARK_IMPLIED : MARK_NEEDED);
    return implied;
}

static uint32_t level_of(const Solver *solver, Literal literal) {
    return solver->assignments[variable_of(literal)].level;
}

// Gives the levels of the clause a new stamp, and counts them.
static uint32_t stamp_levels(Solver *solver) {
    const uint64_t stamp = ++solver->stamp;
    uint32_t levels = 0;
    for (size_t i = 1; i < solver->clause.count; i++) {
        uint64_t *last = &solver->level_stamps[level_of(solver, solver->clause.items[i])];
        levels += *last != stamp;
        *last = stamp;
    }
    return levels;
}

// Makes the clause to learn from a conflict. Its first literal is of the present level, and its
// second of the highest level among the rest.
static void analyse(Solver *solver, Reason conflict) {
    Literal *const literals = solver->clause.items;
    uint32_t place = solver->assigned;
    solver->clause.count = 1;
    for (uint32_t open = resolve(solver, conflict, FOR_CONFLICT);;) {
        assert(open > 0);
        while (solver->assignments[variable_of(solver->trail[--place])].mark != MARK_SEEN)
            continue;
        const Variable latest = variable_of(solver->trail[place]);
        if (--open == 0)
            break;
        open += resolve(solver, solver->assignments[latest].reason, latest);
    }
    literals[0] = negated(solver->trail[place]);
    stamp_levels(solver);
    size_t kept = 1;
    for (size_t i = 1; i < solver->clause.count; i++) {
        const Literal literal = literals[i];
        if (is_implied(solver, variable_of(literal), 0))
            continue;
        // The literal of the highest level so far goes second, and the one that was there last.
        const size_t to = level_of(solver, literal) > level_of(solver, literals[1]) ? 1 : kept;
        literals[kept++] = literals[to];
        literals[to] = literal;
    }
    solver->clause.count = kept;
    clear_marks(solver);
}

// ---- Clauses

static void watch_clause(Solver *solver, Reason reason) {
    const Literal *literals = clause_at(solver, reason)->literals;
    watch(solver, literals[0], (Watch){reason, literals[1]});
    watch(solver, literals[1], (Watch){reason, literals[0]});
}

// Keeps the clause that is in hand, and returns it as a reason. A single literal needs no keeping.
static Reason keep_clause(Solver *solver, uint32_t glue) {
    const size_t size = solver->clause.count;
    const size_t start = solver->clauses.count;
    if (size < 2)
        return NO_REASON;
    solver->failed |= start >= BY_LINK || !array_reserve(&solver->clauses, CLAUSE_HEAD + size);
    if (solver->failed)
        return NO_REASON;
    Clause *clause = clause_at(solver, (Reason)start);
    *clause = (Clause){(uint32_t)size, glue, (uint32_t)solver->conflicts};
    memcpy(clause->literals, solver->clause.items, size * sizeof(Literal));
    solver->clauses.count += CLAUSE_HEAD + size;
    solver->learnt += glue > 0;
    watch_clause(solver, (Reason)start);
    return (Reason)start;
}

// The learnt clauses that are kept: at first, then more after each forgetting, up to a limit that
// keeps the memory level. More make a proof shorter, and each of its steps slower.
enum { FIRST_KEPT = 1500, MORE_KEPT = 200, MOST_KEPT = 30000 };

enum { RANKS = 64 };

// Ranks a learnt clause: the lower, the more it is worth keeping. That goes by its glue (Audemard
// and Simon, "Predicting learnt clauses quality in modern SAT solvers", 2009), and by how long it
// has been idle.
static unsigned rank_of(const Solver *solver, const Clause *clause) {
    enum { SHORT_IDLE = 500 };
    const uint32_t idle = (uint32_t)solver->conflicts - clause->used;
    return (unsigned)MIN(clause->glue + 2 * bits_highest(idle / SHORT_IDLE + 1), RANKS - 1);
}

// Works out how many learnt clauses of each rank may stay, for half of them all to.
static void find_quotas(const Solver *solver, uint32_t quotas[RANKS]) {
    uint32_t counts[RANKS] = {0};
    for (Reason at = 0; at < solver->clauses.count; at += CLAUSE_HEAD + clause_at(solver, at)->size)
        counts[rank_of(solver, clause_at(solver, at))] += clause_at(solver, at)->glue > 0;
    for (uint32_t rank = 0, room = solver->learnt / 2; rank < RANKS; room -= quotas[rank++])
        quotas[rank] = MIN(counts[rank], room);
}

// Forgets the worse half of the learnt clauses. It goes back to level 0, where no reason is needed.
static void forget(Solver *solver) {
    const size_t end = solver->clauses.count;
    uint32_t quotas[RANKS];
    backtrack(solver, 0);
    find_quotas(solver, quotas);
    solver->learnt /= 2;
    solver->most_learnt = MIN(solver->most_learnt + MORE_KEPT, MOST_KEPT);
    for (Literal literal = 0; literal < 2 * solver->count; literal++)
        array_free(&solver->watches[literal]);
    solver->clauses.count = 0;
    for (Reason at = 0; at < end;) {
        const Clause *clause = clause_at(solver, at);
        const Reason to = (Reason)solver->clauses.count;
        const uint32_t words = CLAUSE_HEAD + clause->size;
        uint32_t *room = &quotas[rank_of(solver, clause)];
        at += words;
        if (clause->glue > 0 && *room == 0)
            continue;
        *room -= clause->glue > 0;
        memmove(clause_at(solver, to), clause, words * sizeof(uint32_t));
        solver->clauses.count += words;
        watch_clause(solver, to);
    }
    solver->effort += end + solver->count;
}

// ---- Stating a problem

Solver *solver_new(const Relation *relation, Variable count, uint64_t seed) {
    enum { FIRST_BUMP = 1 << 16 };
    Solver *solver = memory_alloc(1, sizeof *solver);
    if (!solver)
        return NULL;
    *solver = (Solver){relation->ruled_out,
                       count,
                       .bump = FIRST_BUMP,
                       .most_learnt = FIRST_KEPT,
                       .first_parts = memory_alloc(count + 2, sizeof(uint32_t)),
                       .watches = memory_alloc(count, sizeof(Watches[2])),
                       .holds = memory_alloc(count, sizeof(bool[2])),
                       .assignments = memory_alloc(count, sizeof(Assignment)),
                       .trail = memory_alloc(count, sizeof(Literal)),
                       .level_starts = memory_alloc(count, sizeof(uint32_t)),
                       .activity = memory_alloc(count, sizeof(uint64_t)),
                       .heap = memory_alloc(count, sizeof(Variable)),
                       .heap_places = memory_alloc(count, sizeof(int32_t)),
                       .level_stamps = memory_alloc(count, sizeof(uint64_t))};
    if (!solver->first_parts || !solver->watches || !solver->holds || !solver->assignments ||
        !solver->trail || !solver->level_starts || !solver->activity || !solver->heap ||
        !solver->heap_places || !solver->level_stamps || !array_reserve(&solver->clause, count) ||
        !array_reserve(&solver->marked, count)) {
        solver_free(solver);
        return NULL;
    }
    assign(solver, literal_of(CONSTANT_FALSE, false), NO_REASON);
    assign(solver, literal_of(CONSTANT_TRUE, true), NO_REASON);
    for (Variable variable = 0; variable < count; variable++) {
        solver->activity[variable] = bits_mix(bits_mix(seed) + variable) % FIRST_BUMP;
        raise_in_heap(solver, variable, solver->heap_size++);
    }
    return solver;
}

void solver_free(Solver *solver) {
    if (!solver)
        return;
    for (Literal literal = 0; solver->watches && literal < 2 * solver->count; literal++)
        array_free(&solver->watches[literal]);
    void *const blocks[] = {solver->links.items,
                            solver->knowledge,
                            solver->parts,
                            solver->first_parts,
                            solver->clauses.items,
                            solver->watches,
                            solver->holds,
                            solver->assignments,
                            solver->trail,
                            solver->level_starts,
                            solver->activity,
                            solver->heap,
                            solver->heap_places,
                            solver->clause.items,
                            solver->marked.items,
                            solver->level_stamps,
                            solver};
    for (size_t i = 0; i < COUNT_OF(blocks); i++)
        memory_free(blocks[i]);
}

void solver_add_link(Solver *solver, const Variable variables[LINK_SIZE]) {
    Link link;
    memcpy(link.variables, variables, sizeof link.variables);
    solver->failed |= !array_add(&solver->links, link);
    for (unsigned i = 0; i < LINK_SIZE; i++)
        solver->first_parts[variables[i] + 2]++;
}

// Adds a literal, unless the clause has it already. The clause must not have the opposite one.
void solver_add_literal(Solver *solver, Literal literal) {
    Assignment *assignment = &solver->assignments[variable_of(literal)];
    if (assignment->mark == MARK_SEEN)
        return;
    mark(solver, variable_of(literal), MARK_SEEN);
    solver->clause.items[solver->clause.count++] = literal;
}

// Keeps the clause. Nothing has been propagated yet, so any two of its literals may watch.
void solver_end_clause(Solver *solver) {
    const Literal first = solver->clause.items[0];
    if (solver->clause.count == 0 || (solver->clause.count == 1 && solver->holds[negated(first)]))
        solver->refuted = true;
    else if (solver->clause.count == 1 && !solver->holds[first])
        assign(solver, first, NO_REASON);
    keep_clause(solver, 0);
    solver->clause.count = 0;
    clear_marks(solver);
}

// Lists each variable's parts in the links, by counting sort. solver_add_link has counted them two
// places further on. Summing makes each start one place further on, and filling the lists moves it
// into its own.
bool solver_prepare(Solver *solver) {
    enum { LINKS_AT_ONCE = 1 << 14 };
    const size_t links = solver->links.count;
    uint32_t *const firsts = solver->first_parts + 1;
    if (!solver->parts && !solver->failed) {
        solver->knowledge = memory_alloc(links + 1, sizeof(Knowledge));
        solver->parts = memory_alloc(links + 1, sizeof(Part[LINK_SIZE]));
        solver->failed = !solver->knowledge || !solver->parts;
        for (Variable variable = 0; variable < solver->count; variable++)
            firsts[variable + 1] += firsts[variable];
    }
    if (solver->failed)
        return true;
    const uint32_t end = (uint32_t)MIN(solver->indexed + LINKS_AT_ONCE, links);
    for (uint32_t link = solver->indexed; link < end; link++)
        for (unsigned i = 0; i < LINK_SIZE; i++)
            solver->parts[firsts[solver->links.items[link].variables[i]]++] =
                (Part){link, knowledge_of(i, false)};
    solver->indexed = end;
    return end == links;
}

// ---- Solving

// Counts the effort so far, and returns whether the search is to go on.
static bool goes_on(Solver *solver, Work *work) {
    const uint64_t effort = solver->effort;
    solver->effort = 0;
    return work_check(work, !solver->failed) && work_spend(work, effort) && !solver->refuted;
}

static Verdict verdict_of(const Solver *solver) {
    return solver->refuted && !solver->failed ? VERDICT_REFUTED : VERDICT_OPEN;
}

// Takes the phases from the levels before a conflict, if those are the longest trail of late.
static void keep_phases(Solver *solver) {
    const uint32_t consistent = solver->level_starts[solver->level - 1];
    if (consistent <= solver->most_assigned)
        return;
    solver->most_assigned = consistent;
    solver->effort += consistent;
    for (uint32_t place = 0; place < consistent; place++)
        solver->assignments[variable_of(solver->trail[place])].phase = solver->trail[place] % 2;
}

// Learns a clause from a conflict, and goes back to where that forces its first literal.
static void learn(Solver *solver, Reason conflict) {
    keep_phases(solver);
    analyse(solver, conflict);
    const Literal *literals = solver->clause.items;
    const uint32_t glue = 1 + stamp_levels(solver);
    backtrack(solver, solver->clause.count > 1 ? level_of(solver, literals[1]) : 0);
    assign(solver, literals[0], keep_clause(solver, glue));
    fade_activity(solver);
}

// Returns term n of Luby's sequence 1, 1, 2, 1, 1, 2, 4, ..., counted from 1.
static uint64_t luby(uint64_t n) {
    while (!is_power_of_two(n + 1))
        n -= bits_below(bits_highest(n));
    return (n + 1) / 2;
}

// Starts again, with all that it has learnt. Now and then it lets new phases take over too.
static void restart(Solver *solver) {
    enum { CONFLICTS_PER_UNIT = 200, RESTARTS_PER_PHASES = 16 };
    backtrack(solver, 0);
    solver->next_restart = solver->conflicts + CONFLICTS_PER_UNIT * luby(++solver->restarts);
    if (solver->restarts % RESTARTS_PER_PHASES == 0)
        solver->most_assigned = 0;
}

Verdict solver_search(Solver *solver, Work *work) {
    while (!solver_prepare(solver))
        continue;
    while (goes_on(solver, work)) {
        const Reason conflict = propagate(solver);
        if (conflict != NO_REASON && solver->level == 0) {
            solver->refuted = true;
        } else if (conflict != NO_REASON) {
            learn(solver, conflict);
        } else if (solver->assigned == solver->count) {
            return solver->failed ? VERDICT_OPEN : VERDICT_SATISFIED;
        } else if (solver->conflicts >= solver->next_restart) {
            restart(solver);
        } else if (solver->learnt >= solver->most_learnt) {
            forget(solver);
        } else {
            Variable variable = take_most_active(solver);
            while (is_assigned(solver, variable))
                variable = take_most_active(solver);
            decide(solver, literal_of(variable, solver->assignments[variable].phase));
        }
    }
    return verdict_of(solver);
}

// Tries each variable as false. When that fails it is true, at the level below.
Verdict solver_sweep(Solver *solver, Work *work) {
    while (!solver_prepare(solver))
        continue;
    while (goes_on(solver, work)) {
        const bool conflict = propagate(solver) != NO_REASON;
        const Literal last =
            solver->trail[solver->level > 0 ? solver->level_starts[solver->level - 1] : 0];
        if (conflict && solver->level == 0) {
            solver->refuted = true;
        } else if (conflict) {
            backtrack(solver, solver->level - 1);
            assign(solver, negated(last), NO_REASON);
        } else if (solver->assigned == solver->count) {
            return solver->failed ? VERDICT_OPEN : VERDICT_SATISFIED;
        } else {
            Variable variable = variable_of(last);
            while (is_assigned(solver, variable))
                variable++;
            decide(solver, literal_of(variable, false));
        }
    }
    return verdict_of(solver);
}
