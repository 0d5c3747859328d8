// A dish: the middle of the plane, for playing one small soup after another under a two-state law
// that counts. It moves DISH_STEP generations at a time, in pads that are smaller than tiles, and a
// pad sleeps while it and its surroundings repeat in that time.
#ifndef LIFE_DISH_H
#define LIFE_DISH_H

#include "rules/engine/plan.h"

enum { DISH_STEP = 4 };

typedef struct Dish Dish;

// Returns false when memory runs out. For other laws the dish is NULL.
bool dish_new(const Law *law, const Kernels *kernels, Dish **dish);
void dish_free(Dish *dish);
void dish_clear(Dish *dish);

// These two return false if a counter comes near the rim, some 700 squares from 0,0. After that the
// dish can only be cleared.
bool dish_flip(Dish *dish, Point start, uint64_t squares); // of a patch
bool dish_step(Dish *dish);

uint32_t dish_population(const Dish *dish);

// Whether the last step changed nothing.
bool dish_is_asleep(const Dish *dish);

// No counter is fewer rows and fewer columns than this from the range.
int64_t dish_clearance(const Dish *dish, Range range);

// Gives counters in reading order. Returns false to stop.
typedef bool Visitor(void *context, Point square);

// Returns false if it was stopped.
bool dish_visit(const Dish *dish, Visitor *visit, void *context);

// A loner is a few counters, far from the rest, that the last step changed but left as many. To
// visit each in turn, find them, and then call the second function until it returns false.
void dish_find_loners(Dish *dish);
bool dish_visit_loner(Dish *dish, Visitor *visit, void *context);

#endif
