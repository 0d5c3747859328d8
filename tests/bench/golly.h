// Races the program against bgolly, and checks that both reach the same population.
#ifndef LIFE_BENCH_GOLLY_H
#define LIFE_BENCH_GOLLY_H

#include <stdbool.h>

enum { LEAP_PATH_SIZE = 256 };

// A pattern, and the generation that both programs are to take it to.
typedef struct {
    char path[LEAP_PATH_SIZE];
    const char *name;
    unsigned long long generations;
    const char *options; // ours
    const char *peer;    // bgolly, with its algorithm
} Leap;

// Reads FILE:K, which asks for generation 2^K of a two-state pattern on the plane.
void parse_leap(const char *argument, Leap *leap);

// Runs the races whose name holds `only`, with these FILE:K among them. Without bgolly, only those
// whose inputs are made here. Returns whether the two programs always agreed.
bool race_golly(const char *only, char *const files[], int count);

#endif
