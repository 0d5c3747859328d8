// A run: a world being played, from one change by the player to the next. All play goes through
// this interface, and each way of playing is one implementation of it:
//
//   bounded.c         steps a bounded board, and finds its endings as it goes
//   endless.c         steps or leaps the plane, and looks for no ending
//   wide.c            steps a board or the plane under a law with a range or chance
//   census/settle.c   plays the plane only as far as a search has shown that it has no ending
//   game/history.c    plays a game again from its past, with the edits, for GOTO and BACK
#ifndef LIFE_RUN_H
#define LIFE_RUN_H

#include "rules/board/board.h"
#include "rules/engine/tuning.h"

// ---- What a run is asked to do

// Which endings it looks for. On a bounded board all but the last are the same.
typedef enum {
    RUN_TO_ENDING,  // all of them
    RUN_TO_PROOF,   // all but GROWING
    RUN_TO_REST,    // extinction and stability
    RUN_REGARDLESS, // only the board limit
} RunKind;

typedef struct {
    RunKind kind;
    uint64_t stop; // the generation where play ends at the latest
    Tuning tuning;
    bool turnover;     // whether run_turnover will be asked for. It may change between goals.
    bool figures_only; // whether the next goal is wanted only for run_figures and run_turnover
    bool hurried;      // whether play may outrun the search for an ending, and tell of that late
    bool unlimited;    // whether counters may pass the plane's limit, in a copy that nobody sees
    uint64_t effort;   // after which a search for an ending only comes back busy; or 0
    bool replay; // whether its generations have been judged before, so that it looks for nothing
} Plan;

// The best for this machine, with at most `threads` threads.
Tuning tuning_for(unsigned threads);

// ---- What it finds

typedef enum {
    ENDING_NONE,
    ENDING_EXTINCT,
    ENDING_STABLE,
    ENDING_LIMIT,
    ENDING_SPACESHIP,
    ENDING_GROWING,
    ENDING_SETTLED,
    // A run never gives these: they are the player's doing.
    ENDING_STOPPED,
    ENDING_INTERRUPTED,
    ENDING_BREAK,
} EndingKind;

// How a game has ended. What does not apply is 0.
typedef struct {
    EndingKind kind;
    uint64_t generation;
    uint64_t period; // of a repeat, or of growth
    Point moved;     // in each period

    uint64_t least_gain; // in population, over a period
    uint64_t most_gain;
    uint64_t earlier;      // for growth without a period: the generation that it is measured from
    Population population; // then

    uint64_t staying; // objects
    uint64_t leaving;
} Ending;

// Whether the last generation is an earlier one again, in place or moved.
static inline bool ending_is_repeat(EndingKind kind) {
    return kind == ENDING_STABLE || kind == ENDING_SPACESHIP;
}

// Whether play has only paused, so that the player is asked for more of the same game.
static inline bool ending_is_pause(EndingKind kind) {
    return kind == ENDING_NONE || kind == ENDING_BREAK;
}

// The squares that left and took the empty state in the last step.
typedef struct {
    Population births;
    Population deaths;
} Turnover;

// ---- The interface

typedef struct Run Run;

// Bits are those that are set in the states. They tell of changes that the population does not.
typedef enum { COUNT_COUNTERS, COUNT_BITS } Counted;

// An implementation's own struct starts with a Run. Even if `begin` fails, `finish` is called. The
// others are the functions below. `begin`, `halt` and all after `finish` may be NULL.
typedef struct {
    size_t size;
    bool (*begin)(Run *run);
    Outcome (*advance)(Run *run, uint64_t goal);
    bool (*halt)(Run *run);
    Turnover (*turnover)(Run *run);
    void (*finish)(Run *run);
    Population (*count)(Run *run, Counted counted);
    uint64_t (*shape)(Run *run, Size *size);
    Board *(*snapshot)(Run *run);
    bool (*has_figures)(const Run *run);
    Population (*figures)(Run *run, Population *counts, Range *bounds);
} RunMethods;

extern const RunMethods BOUNDED_RUN, ENDLESS_RUN, WIDE_RUN;

// Anyone may read it.
struct Run {
    const RunMethods *methods;
    World *world;
    Plan plan;
    Place place;
    Work work;           // all its effort so far
    uint64_t generation; // that the world's board has
    uint64_t reached;    // by the run, which may be further on
    uint64_t period;     // of the board's repeat, as soon as that is known; or 0
    Ending ending; // once it has come to one. ENDING_LIMIT also tells of failing at the plane's.
};

// On a bounded board, a run holds at most so many more boards: the one before, the first and a
// snapshot.
enum { RUN_SPARE_BOARDS = 3 };

// Starts a run of the world, which is at this generation. While the run lasts, the world must stay
// where it is, and only the run may change it. Failures are reported at `where`, now or later.
Run *run_start(const RunMethods *methods, World *world, uint64_t generation, const Plan *plan,
               const Place *where);
void run_free(Run *run);

// The engine's own way to play a world.
static inline const RunMethods *run_methods_for(const World *world) {
    if (law_is_wide(world->law))
        return &WIDE_RUN;
    return edge_is_open(world->edge) ? &ENDLESS_RUN : &BOUNDED_RUN;
}

// For an implementation: notes that the generation reached is the last.
static inline Outcome run_end(Run *run, EndingKind kind) {
    run->ending = (Ending){kind, run->reached, .period = run->period};
    return OUTCOME_DONE;
}

// Plays towards generation `goal`. It is DONE when it is there, or at an ending before that, and
// then the board is up to date. It is BUSY every few milliseconds, and is then to be called again.
Outcome run_to(Run *run, uint64_t goal);

// The same, but it comes back BUSY only if it has been cancelled.
Outcome run_all_the_way(Run *run, uint64_t goal);

// The two halves of run_to. The first leaves the board as it is, which is quicker on the plane. The
// second brings it up to the generation reached, and reports if it fails.
Outcome run_advance(Run *run, uint64_t goal);
bool run_halt(Run *run);

// Whether the next two can be asked of the generation reached without a halt. On the plane, a halt
// takes far longer than a step.
bool run_has_figures(const Run *run);

// Returns the population of a generation that is not on the board. Unless they are NULL, it also
// adds to the `counts` of the states, of which there must be more than two, and gives the counters'
// `bounds`.
Population run_figures(Run *run, Population counts[STATE_LIMIT], Range *bounds);

// That of the last step before a goal or a halt. For NULL it is nothing.
Turnover run_turnover(Run *run);

// These three are of the generation that an endless run has reached, and need no halt.
Population run_count(Run *run, Counted counted);

// Hashes it. The hash is the same for any two that are repeats of each other, in place or moved.
// It also gives the size of the counters' bounds.
uint64_t run_shape(Run *run, Size *size);

// Puts it on a new board, or reports why not and returns NULL.
Board *run_snapshot(Run *run);

#endif
