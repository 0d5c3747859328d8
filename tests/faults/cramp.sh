#!/bin/sh
# cramp.sh ARGUMENT...: runs life where no file may grow past one block.
#
# A --coverage build writes its counts as it exits. Cut short, they would spoil those of every other
# test, so here they go where nothing can be written.
ulimit -f 1
GCOV_PREFIX=/dev/null GCOV_ERROR_FILE=/dev/null exec life "$@"
