// The standard output and error, as the program needs them: buffered, and patient.
#ifndef LIFE_STREAMS_H
#define LIFE_STREAMS_H

// Once, before anything is written.
void streams_prepare(void);

// Before the program ends. Other programs may share the streams, and get them back as they were.
void streams_restore(void);

#endif
