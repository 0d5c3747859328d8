#!/bin/sh
# transcript.sh FILE: runs the examples in FILE, in order, in one empty folder, with the `life`
# that is on the PATH. It prints "ok NAME" or "not ok NAME" for each. The README and the help are
# checked this way too.
#
#   $ command      starts an example; lines that start with "> " continue the command
#   output         both streams, up to the next example, a line with less indent, or ```
#   [1]            last, the exit status if it is not 0
#
# [...] in the output stands for any text, over any number of lines. Blanks at the ends of lines,
# and empty lines at the end, do not count. $TESTS is the folder of the tests.
#
# Two kinds of example read as they would at a terminal. In one that starts with the banner and
# has no input of its own, what follows each prompt is typed in. And `cat FILE`, of a file that
# is not there, makes it.
#
# The paragraph of prose before an example says what it is for, and is shown if it fails. ISOLATE is
# a command that starts each example, and ends it if it hangs.

file=$1
TESTS=$(cd "$(dirname "$0")" && pwd)
export TESTS
scratch=$(mktemp -d) || exit 1
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/folder"
timed_out='[124]'
newline='
'

answers_in() {
    printf '%s\n' "$1" | sed -n \
        -e 's/^NUMBER OF ROWS,COLUMNS? \{0,1\}//p' \
        -e 's/^RULE SCRIPT (RETURN FOR LIFE)? \{0,1\}//p' \
        -e 's/^ANOTHER GAME? \{0,1\}//p' \
        -e 's/^.* REPLACE IT? \{0,1\}//p' \
        -e 's/^? //p' -e 's/^?$//p'
}

# matches TEXT PATTERN
matches() {
    case $2 in
    *'[...]'*) ;;
    *) [ "$1" = "$2" ]; return ;;
    esac
    piece=${2%%'[...]'*} pattern=${2#*'[...]'}
    case $1 in "$piece"*) text=${1#"$piece"} ;; *) return 1 ;; esac
    while :; do
        case $pattern in *'[...]'*) ;; *) break ;; esac
        piece=${pattern%%'[...]'*} pattern=${pattern#*'[...]'}
        case $text in *"$piece"*) text=${text#*"$piece"} ;; *) return 1 ;; esac
    done
    case $text in *"$pattern") ;; *) return 1 ;; esac
}

run_example() {
    [ -n "$command" ] || return 0
    expected=$(printf '%s' "$expected" | sed 's/ *$//')
    : >"$scratch/input"
    case $file in *README.md) command=$(printf '%s\n' "$command" | sed 's,\./life,life,g') ;; esac
    case $command in
    *'|'* | *'<'*) ;;
    'cat '*' '*) ;;
    'cat '*)
        made=$scratch/folder/${command#cat }
        [ -e "$made" ] || { printf '%s\n' "$expected" >"$made"; command=; return; }
        ;;
    *)
        case $expected in 'LIFE.  TYPE HELP'*)
            answers_in "$expected" >"$scratch/input"
            command="$command -i"
            ;;
        esac
        ;;
    esac
    (
        cd "$scratch/folder" && ${ISOLATE:-} sh -c "$command" <"$scratch/input" || echo "[$?]"
    ) >"$scratch/output" 2>&1
    actual=$(LC_ALL=C sed 's/ *$//' "$scratch/output")
    if matches "$actual" "$expected" && ! matches "$actual" "[...]$timed_out"; then
        echo "ok $file:$start"
    else
        echo "not ok $file:$start"
        printf '%s$ %s\n' "$purpose" "$command" | sed 's/^/# /'
        printf '%s\n' "$expected" >"$scratch/expected"
        printf '%s\n' "$actual" | diff "$scratch/expected" - | sed -e 's/^/# /' -e 40q
    fi
    command=
}

note_prose() {
    case $line in
    '' | '```'*) paragraph='' ;;
    *) paragraph=$paragraph$line$newline; purpose=$paragraph ;;
    esac
}

command='' number=0 purpose='' paragraph=''
while IFS= read -r line; do
    number=$((number + 1))
    blanks=${line%%[! ]*}
    case ${line#"$blanks"} in
    '$ '*)
        run_example
        indent=$blanks command=${line#"$blanks\$ "} expected='' start=$number paragraph=''
        continue
        ;;
    '```'*) run_example ;;
    esac
    [ -n "$command" ] || { note_prose; continue; }
    case $line in
    "$indent> "* | "$indent>")
        if [ -z "$expected" ]; then
            line=${line#"$indent>"}
            command=$command$newline${line# }
            continue
        fi
        ;;
    esac
    case $line in
    '' | "$indent"*) expected=$expected${line#"$indent"}$newline ;;
    *) run_example; note_prose ;;
    esac
done <"$file"
run_example
