// States a search as constraints. Each unknown square of each generation is a variable, every other
// square is a constant, and the law links each square to the nine that it comes of.
//
//   An ancestor   generations 0 to n - 1 are unknown within a box, and generation n is the board.
//   An orphan     is proved by leaving the ring round the box free of links, so that whatever lies
//                 further out cannot matter.
//   A pattern     generation `period` is generation 0 again, moved. Squares that the symmetry makes
//                 alike are one variable.
#ifndef LIFE_SPACETIME_H
#define LIFE_SPACETIME_H

#include "rules/search/search.h"
#include "rules/search/solver.h"

// What all the problems of one search share.
typedef struct {
    const World *world;
    Asker *asker;
    bool given_up;    // whether the asker has stopped waiting, or the search has been cancelled
    uint64_t squares; // that have been gone through, to state them
    Board *answer;    // once there is one
    Relation relation;
} Searcher;

// The squares of some generations, as variables.
typedef struct {
    Searcher *searcher;
    unsigned depth;      // the generations that are unknown
    Box box;             // where they are
    const Order *order;  // or NULL, if they lead to the board
    Range linked;        // the squares that obey the law
    Variable *variables; // for memory_free
    Variable count;
} Spacetime;

// Moves on to the next square of a range, in reading order.
static inline Point square_after(Range range, Point square) {
    return square.column < range.last.column ? (Point){square.row, square.column + 1}
                                             : (Point){square.row + 1, range.first.column};
}

// Whether a range is so much smaller than a whole board that it is worth trying first.
static inline bool is_small_part(Range part, Range whole) {
    const Size small = box_of(part).size;
    const Size large = box_of(whole).size;
    return 2 * small.rows * small.columns <= large.rows * large.columns;
}

// Reads the law off, or reports why it cannot be searched and returns NULL.
Searcher *searcher_new(const World *world, bool on_plane, Asker *asker);

// Frees a searcher, and passes its finding on. With FINDING_FOUND it gives the answer.
Finding searcher_end(Searcher *searcher, Finding finding, Board **answer);

// Checks that so many generations of a box are within the limit.
bool check_unknowns(Size size, unsigned depth, const Place *where);

// These give the variable of a square: the first of an unknown one, and the second of any.
Variable *variable_slot(const Spacetime *spacetime, unsigned generation, Point square);
Variable variable_at(const Spacetime *spacetime, unsigned generation, Point square);

// Asks whether the search is still wanted. Once it is not, that stays so. A problem may then have
// been stated only in part, and is never solved.
bool is_wanted(Searcher *searcher);

// The same for a loop that states square after square: it asks only every few milliseconds.
static inline bool is_square_wanted(Searcher *searcher) {
    enum { SQUARES_AT_ONCE = 1 << 13 };
    return ++searcher->squares % SQUARES_AT_ONCE ? !searcher->given_up : is_wanted(searcher);
}

// Makes a solver for so many variables, and links each square to the generation before, but for
// those whose links the `same` symmetry makes repeats. Or it reports that memory has run out, and
// returns NULL.
Solver *spacetime_link(const Spacetime *spacetime, Variable count, Symmetries same);

// Gives the unknown squares their variables, has `state` make a solver, and gives that at most so
// many turns. With FINDING_FOUND, the variables have become the constants of a solution.
Finding spacetime_solve(Spacetime *spacetime, Solver *(*state)(const Spacetime *), uint64_t turns);

// Makes a board like the world's, with generation 0 of a solution; or reports why not, and returns
// NULL.
Board *spacetime_board(const Spacetime *solved);

// Plays a board with the ordinary engine, and frees it. It must come to just the counters of
// another, moved, and that is FINDING_FOUND. The board may be NULL, after a failure.
Finding check_by_playing(World world, unsigned generations, const Board *expected, Point moved,
                         const Place *where);

#endif
