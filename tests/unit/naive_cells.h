// The naive stepper, for lists of counters on the plane. Running out of memory aborts.
#ifndef LIFE_NAIVE_CELLS_H
#define LIFE_NAIVE_CELLS_H

#include "rules/census/objects.h"

// Steps them on a grid that is a square larger all round. The parts are lost.
void naive_step_cells(Cells *cells, const Law *law);

// Adds counters, moved, as one part, and keeps the list in order.
void lay_cells(Cells *cells, const Cell *more, size_t count, Point shift, uint32_t part);
void lay_object(Cells *cells, const ObjectTable *table, Object object, uint32_t part);

// In the same places too.
bool cells_equal(const Cells *a, const Cells *b);

// The first generation, of so many, in which the objects touch, or after which they are not
// together what each is alone. If there is none, it gives `generations`.
int64_t naive_collision(const ObjectTable *table, const Objects *objects, int64_t generations);

#endif
