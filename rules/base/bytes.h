// The bytes of an input, before they are text: read from a descriptor, and unpacked by the system's
// gzip.
#ifndef LIFE_BYTES_H
#define LIFE_BYTES_H

#include <sys/types.h>

#include "rules/base/report.h"

// Of one input, once it is unpacked.
enum { SOURCE_LIMIT_MIB = 256, SOURCE_LIMIT = SOURCE_LIMIT_MIB << 20 };

// As read, but it waits for a descriptor that does not block.
ssize_t read_waiting(int descriptor, char *bytes, size_t room);

// Unpacks gzip data, which is `start` and then all that is left of the descriptor. That is made to
// stand for a temporary file with what comes out, so no part of a damaged file is ever acted on.
bool bytes_unpack(int descriptor, Text start, const Place *where);

#endif
