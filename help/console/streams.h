// The standard output and error, as the program needs them: buffered and blocking.
#ifndef LIFE_STREAMS_H
#define LIFE_STREAMS_H

// Buffers the streams and makes them block, since stdio drops what a full pipe does not take at
// once. Call it once, before anything is written.
void streams_prepare(void);

// Gives the streams back as they were, before the program ends: other programs may share them.
void streams_restore(void);

#endif
