// The arguments of a program of tests.
//
//   [WORD]       runs the tests whose names hold the word, or all of them
//   --only NAME  runs one
//   --list       prints their names, and runs none
#ifndef LIFE_CHOOSING_H
#define LIFE_CHOOSING_H

#include <stdbool.h>
#include <stdio.h>
#include <string.h>

static inline bool is_listing(int argc, char *argv[]) {
    return argc == 2 && strcmp(argv[1], "--list") == 0;
}

// Lists the test if that is asked for, and returns whether to run it.
static inline bool choose_test(const char *name, int argc, char *argv[]) {
    if (is_listing(argc, argv)) {
        puts(name);
        return false;
    }
    if (argc == 3 && strcmp(argv[1], "--only") == 0)
        return strcmp(name, argv[2]) == 0;
    return argc < 2 || strstr(name, argv[1]);
}

#endif
