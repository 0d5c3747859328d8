#!/bin/sh
# layers.sh FOLDER: checks the shape of the program there, and prints what is wrong with it.
#
# A file and its header count as one. Includes point only down the layers and form no circle; only
# the board and the engine see how a board is stored, but for the format that is a picture of the
# tree; and rules/ leaves the terminal, the environment and exiting to the console.
cd "$1" || exit 1
layers='life help/console rules/game rules/views rules/formats rules/script rules/search
    rules/census rules/engine rules/board rules/law rules/base'

# shellcheck disable=SC2046 # no name there has a space
awk -v layers="$(echo "$layers" | tr '\n' ' ')" '
    function subject(path) { sub(/\.[ch]$/, "", path); return path }
    function layer(path) { path = subject(path); sub(/\/[^\/]*$/, "", path); return path }
    function fault(text) { print text; status = 1 }
    # Notes in reached[from, x] every x that "from" includes, by way of any others.
    function follow(graph, from, at,    count, targets, i) {
        count = split(graph[at], targets, " ")
        for (i = 1; i <= count; i++) {
            if (!((from, targets[i]) in reached)) {
                reached[from, targets[i]]
                follow(graph, from, targets[i])
            }
        }
    }
    BEGIN { for (n = split(layers, names, " "); n > 0; n--) depth[names[n]] = n }
    FNR == 1 {
        files[++total] = FILENAME
        if (!(layer(FILENAME) in depth))
            fault(FILENAME ": is in no layer")
    }
    /^#include "/ {
        split($0, parts, "\"")
        if (!(layer(parts[2]) in depth) || depth[layer(parts[2])] < depth[layer(FILENAME)])
            fault(FILENAME ": includes " parts[2] ", which is not below it")
        by_file[FILENAME] = by_file[FILENAME] " " parts[2]
        if (subject(parts[2]) != subject(FILENAME))
            by_subject[subject(FILENAME)] = by_subject[subject(FILENAME)] " " subject(parts[2])
    }
    FILENAME ~ /^rules/ && /(^|[^a-z_])(getenv|exit|isatty|printf|puts|putchar)\(/ {
        fault(FILENAME ":" FNR ": does what only the console may")
    }
    END {
        for (i = 1; i <= total; i++) {
            file = files[i]
            follow(by_file, file, file)
            follow(by_subject, subject(file), subject(file))
            if ((subject(file), subject(file)) in reached)
                fault(file ": is in a circle of includes")
            if ((file, "rules/board/storage.h") in reached && layer(file) !~ /\/(board|engine)$/)
                fault(file ": sees how a board is stored")
            if ((file, "rules/board/plane.h") in reached && layer(file) !~ /\/(board|engine)$/ &&
                file != "rules/formats/macrocell.c")
                fault(file ": sees the tree of the plane")
        }
        exit status
    }
' $(find life.c help rules -name '*.[ch]' | sort)
