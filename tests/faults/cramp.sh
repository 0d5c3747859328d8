#!/bin/sh
# cramp.sh ARGUMENT...: runs life where no file may grow past one block.
#
# A --coverage build writes its counts as it exits. Cut short, they would spoil those of every other
# test, so they are sent where nothing can be written, and the complaints of that are dropped.
exec 3>&1
said=$(ulimit -f 1 && GCOV_PREFIX=/dev/null life "$@" 2>&1 >&3)
status=$?
printf '%s\n' "$said" | grep -v '^profiling:' >&2
exit $status
