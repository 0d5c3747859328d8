// The player's changes to a game, each of which is one step for UNDO.
#ifndef LIFE_EDIT_H
#define LIFE_EDIT_H

#include "rules/formats/pairs.h"
#include "rules/game/game.h"

// How a pattern has come to lie among the counters that were there. It may have had none itself.
typedef enum { LANDING_APART, LANDING_TOUCHING, LANDING_NOTHING } Landing;

// How PUT is to add a pattern.
typedef struct {
    Point corner;     // of the bounding box, after it has been flipped, turned and played
    bool flipped;     // left to right, first
    unsigned turns;   // quarters clockwise
    uint64_t after;   // generations for which it is then played alone
    bool centred;     // whether it goes in the middle of the board, and not at the corner
    Landing *landing; // is told, if not NULL
} Pose;

// Starts a change. Only edit_cell and edit_square need their caller to do so.
bool edit_begin(Game *game, ChangeKind kind, const Place *where);

// Returns whether an edit may go on. If it has been cancelled, it is taken back.
bool edit_goes_on(Game *game, const Place *where);

// Gives the state of a typed counter. It is an error if the laws have none.
bool find_live(const Law *law, const Place *where, State *state);

// Puts a counter, or the symbol that the pair names, on its square or range.
bool edit_cell(Game *game, const Pair *pair, const Place *where);

// Gives a state to one square, which must be within reach.
bool edit_square(Game *game, Point square, State state, const Place *where);

// Empties the squares that the pairs name. If one of them is wrong, it empties none.
bool edit_erase(Game *game, Text pairs, const Place *where);

#define USUAL_PERCENT "30"

// Gives each square a symbol with this chance, within any symmetry, and asks for the edge `dead`.
// The symbol is named as a cell's is, and if it is empty is the live one.
bool edit_scatter(Game *game, Chance chance, Symmetries symmetry, Text symbol, Random *random,
                  const Place *where);

// Adds the counters of another world, whose board it may replace with a turned one.
bool edit_put(Game *game, World *pattern, Pose pose, const Place *where);

// Adds those counters in the middle of the board. A pattern whose own board is just as large stays
// where it is.
bool edit_paste(Game *game, World *pattern, const Place *where);

// Gives the game a board of another size, with its counters in the middle.
bool edit_resize(Game *game, Size size, Origin origin, const Place *where);

// Removes every counter outside a range, which may be empty.
bool edit_keep(Game *game, Range range, ChangeKind kind, const Place *where);

// Turns the counters of a range, with the top left of their box staying, and then moves them. They
// take the place of any that they land on. On a torus, their box may lie across a seam.
bool edit_move(Game *game, Range range, Symmetry way, Point shift, ChangeKind kind,
               const Place *where);

// Makes the game into another, by a kind of change that keeps a whole game. `other` is used up
// even on failure.
bool edit_replace(Game *game, Game *other, ChangeKind kind, const Place *where);

// Takes back the last change, with the settings that came with it. Those chosen since stay.
bool edit_undo(Game *game, const Place *where);

#endif
