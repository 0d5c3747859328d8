#!/bin/sh
# messages.sh: from the top of the project, prints each message of the program that no test expects.
#
# A message is known by the longest piece of its text between conversions. A test expects it if that
# piece is in a transcript, an example, a terminal test or the limits, in any letter case.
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
    FILENAME ~ /^(rules|help\/console)\// { code[FILENAME] = code[FILENAME] $0 " "; next }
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
                if (!found)
                    print file ": " message
            }
        }
    }
' $(find rules help/console -name '*.[ch]') tests/transcripts/*.t tests/terminal/*.c tests/limits.sh \
    $(grep -l '^ *\$ ' README.md help/*.HLP) | sort
