#!/bin/sh
# Checks that includes point one way: no layer includes one that is named before it here.
status=0
above=
for layer in help/console rules/game rules/formats rules/script rules/engine rules/law rules/base; do
    for higher in tests $above; do
        grep -n "#include \"$higher/" "$layer"/*.[ch] && status=1
    done
    above="$above $layer"
done
exit $status
