// The program has no option to choose between leaping and stepping, so the benchmark plays that
// part.
#ifndef LIFE_WAYS_H
#define LIFE_WAYS_H

// The arguments are "best", "step" or "leap", and then a command line for life that has --at. It
// plays that game in that way, and prints nothing.
int play_one_way(int argc, char *argv[]);

#endif
