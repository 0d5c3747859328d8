// The Makefile reads this too.
#define LIFE_VERSION "0.3.0"
