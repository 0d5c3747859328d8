// Times the viewer, at a pseudo-terminal of 200 by 60.
#ifndef LIFE_BENCH_VIEWER_H
#define LIFE_BENCH_VIEWER_H

void time_viewer(void);

#endif
