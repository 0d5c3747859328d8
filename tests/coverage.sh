#!/bin/sh
# coverage.sh FOLDER SOURCE...: after the tests have run on a --coverage build in FOLDER, prints
# how many lines of each file they ran, and fails if that is too few in all. The lines that never
# ran are listed in FOLDER/missed.txt.
#
# Set GCOV if plain gcov is not the one that matches the compiler.
set -eu
least=98
folder=$1
shift

for source; do
    ${GCOV:-gcov} --stdout --object-directory "$folder/$(dirname "$source")" "$source"
done >"$folder/listing.txt"

# The listing's lines are COUNT:NUMBER:TEXT, and the count is "-" where there is no code. A header
# is listed for each source that includes it: its line has run if it has in any of them.
awk -F: -v least=$least -v missed="sort -t: -k1,1 -k2,2n >'$folder/missed.txt'" '
    function row(name, part, whole) {
        return sprintf("%6.1f%% %5d of %5d  %s", whole ? 100 * part / whole : 0, part, whole, name)
    }
    $2 == 0 && $3 == "Source" { file = $4; sub(/^\.\//, "", file) }
    $2 > 0 && $1 ~ /^ *[0-9#=]/ && file !~ /^\// {
        line = file ":" ($2 + 0)
        if (!(line in text)) {
            text[line] = substr($0, length($1 $2) + 3)
            lines[file]++
            all_lines++
        }
        if ($1 + 0 > 0 && !(line in has_run)) {
            has_run[line]
            run[file]++
            all_run++
        }
    }
    END {
        printf "" | missed
        for (line in text)
            if (!(line in has_run))
                print line ":" text[line] | missed
        for (file in lines)
            print row(file, run[file], lines[file]) | "sort -k5"
        close("sort -k5")
        print row("in all", all_run, all_lines)
        if (all_lines == 0 || 100 * all_run < least * all_lines) {
            print "That is less than " least "%."
            exit 1
        }
    }
' "$folder/listing.txt"
