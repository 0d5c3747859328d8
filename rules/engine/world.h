// All that decides the generations to come.
#ifndef LIFE_WORLD_H
#define LIFE_WORLD_H

#include "rules/engine/board.h"
#include "rules/engine/edge.h"
#include "rules/law/law.h"

// The board has the planes that the law needs, and none but the law's states. The edge is not
// `stop` if the law fills an empty board.
typedef struct {
    Board board;
    Law *law;
    Edge edge;
} World;

#endif
