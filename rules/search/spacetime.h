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
    bool outputs[1 << INPUTS]; // the law, by its nine squares in reading order
    Relation relation;
} Setting;

// The squares of some generations, as variables.
typedef struct {
    const Setting *setting;
    unsigned depth;     // the generations that are unknown
    Box box;            // where they are
    const Order *order; // or NULL, if they lead to the board
    Variable *variables;
    Variable count;
} Spacetime;

static inline Point neighbour_of(Point square, unsigned place) {
    return point_plus(square, (Point){(int64_t)(place / 3) - 1, (int64_t)(place % 3) - 1});
}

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

// Reads the law off, or reports why it cannot be searched and returns NULL. It is for memory_free.
Setting *setting_new(const World *world, bool on_plane, Asker *asker);

// Checks that so many generations of a box are within the limit.
bool check_unknowns(Size size, unsigned depth, const Place *where);

// Gives the unknown squares their variables, which are then for memory_free.
bool spacetime_number(Spacetime *spacetime);

// The first is for an unknown square, and the second for any.
Variable *variable_slot(const Spacetime *spacetime, unsigned generation, Point square);
Variable variable_at(const Spacetime *spacetime, unsigned generation, Point square);

// Links each square of a range to the generation before, but for those whose links the `same`
// symmetry makes repeats.
void spacetime_link(const Spacetime *spacetime, Range range, Symmetries same, Solver *solver);

// Gives a solver one turn. Returns FINDING_UNKNOWN if that was not enough.
Finding solve_for_a_turn(Solver *solver, Verdict (*way)(Solver *, Work *), Asker *asker);

// Whether to take another turn. One that was cancelled must be the last, or the answer would depend
// on when that was.
bool is_wanted(Asker *asker);

// Makes a board like the world's, with generation 0 of a solution; or returns NULL.
Board *spacetime_solution(const Spacetime *spacetime, const Solver *solver);

// Plays a board with the ordinary engine, and frees it. Returns whether it has come to just the
// counters of another, moved; if not, a failure has been reported. The board may be NULL.
bool check_by_playing(World world, unsigned generations, const Board *expected, Point moved,
                      const Place *where);

#endif
