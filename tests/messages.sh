#!/bin/sh
# messages.sh: from the top of the project, prints each message of the program that no test expects,
# and fails if there is one. It reads the source, so it is a linter and no test.
#
# A message is known by the longest piece of its text between conversions. A test expects it if that
# piece is in an example (see transcript.sh), a terminal test or the limits, in any letter case.
# Prose and comments do not count.
# shellcheck disable=SC2046 # no name there has a space
awk '
    function longest_piece(text,    pieces, i, best) {
        for (i = split(text, pieces, /%[-.*0-9z]*[a-z]|%|\n/); i > 0; i--)
            if (length(pieces[i]) >= length(best))
                best = pieces[i]
        gsub(/^[ :,.]+|[ :,.]+$/, "", best)
        return best
    }
    # The strings of the first argument that has any. A line end stands for a macro among them.
    function message_of(call,    text) {
        while (match(call, /^([^"]*)"([^"\\]|\\.)*"/)) {
            gap = substr(call, 1, index(call, "\"") - 1)
            if (gap ~ /;/ || (text != "" && gap ~ /[,)]/))
                break
            text = text (gap ~ /[A-Z]/ ? "\n" : "") substr(call, length(gap) + 2, RLENGTH - length(gap) - 2)
            call = substr(call, RLENGTH + 1)
        }
        gsub(/\\"/, "\"", text)
        return longest_piece(text)
    }
    FILENAME ~ /^(life\.c|rules\/|help\/console\/)/ { code[FILENAME] = code[FILENAME] $0 " "; next }
    FNR == 1 || /^ *```/ || (/./ && substr($0, 1, length(indent)) != indent) { in_example = 0 }
    match($0, /^ *\$ /) { in_example = 1; indent = substr($0, 1, RLENGTH - 2) }
    FILENAME ~ /\.c$/ ? /^ *\/\// : FILENAME ~ /\.sh$/ ? /^ *#/ : !in_example { next }
    { expected[FILENAME] = expected[FILENAME] tolower($0) "\n" }
    END {
        for (test in expected) {
            if (test !~ /\.c$/)
                continue
            gsub(/"\n *"/, "", expected[test])
            gsub(/\\"/, "\"", expected[test])
        }
        reporting = "[ (!](fail|fail_at|complain|warn|warn_at|refuse|messages_(say|hint|tell))\\("
        for (file in code) {
            for (rest = code[file]; match(rest, reporting);) {
                rest = substr(rest, RSTART + RLENGTH)
                message = message_of(substr(rest, 1, 600))
                found = 0
                for (test in expected)
                    found = found || message == "" || index(expected[test], tolower(message))
                if (!found) {
                    print file ": " message | "sort"
                    status = 1
                }
            }
        }
        close("sort")
        exit status
    }
' $(find life.c rules help/console -name '*.[ch]') tests/transcripts/*.t tests/terminal/*.c tests/limits.sh \
    README.md help/*.HLP
