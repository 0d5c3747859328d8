// The size, the laws and the edge of a game, each with where it came from. settings_resolve, in
// game.h, decides between two of them, and help/DESIGN.md shows the precedence as a table.
#ifndef LIFE_SETTINGS_H
#define LIFE_SETTINGS_H

#include "rules/board/geometry.h"
#include "rules/law/law.h"

// From the weakest to the strongest.
typedef enum {
    ORIGIN_DEFAULT, // nothing has been said, and the value is all zeros
    ORIGIN_RANDOM,  // RANDOM or --random, which ask for the edge `dead`
    ORIGIN_FILE,    // a pattern or a script: its laws, and its board
    ORIGIN_SUFFIX,  // the suffix of a rule that was given to the program
    ORIGIN_COMMENT, // the comment in a file that states its edge
    ORIGIN_LIST,    // a line of a list, in a file or a pipe, before its game is played
    ORIGIN_OPTION,  // the command line
    ORIGIN_PLAYER,  // an answer at a prompt, or any command once the game has been played
} Origin;

// All zeros is no board yet, Life, and the edge `stop`. The law is borrowed, not held.
typedef struct {
    struct {
        Size value;
        Origin origin;
    } size;
    struct {
        Law *value;
        Origin origin;
    } law;
    struct {
        Edge value;
        Origin origin;
        Seam seam;
    } edge;
} Settings;

// Returns the size and edge of a topology as settings; for EDGE_NONE, none.
static inline Settings settings_of_topology(Topology topology, Origin origin) {
    if (topology.edge == EDGE_NONE)
        return (Settings){0};
    const bool sized = topology.size.rows || topology.size.columns;
    return (Settings){.size = {topology.size, sized ? origin : ORIGIN_DEFAULT},
                      .edge = {topology.edge, origin, topology.seam}};
}

// Whether anything has been said of the size or the edge.
static inline bool settings_give_board(Settings settings) {
    return settings.size.origin != ORIGIN_DEFAULT || settings.edge.origin != ORIGIN_DEFAULT;
}

#endif
