#!/bin/sh
# bgolly.sh PROGRAM: plays a sample of games beside Golly's bgolly, which it needs on the PATH.
#
# The program saves each game at its start, as RLE and as macrocell. bgolly opens each file and
# plays it, and must save the same runs of cells as the program does. The program must also find
# those in the macrocell file that bgolly saves.
set -u
program=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
tests=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d) || exit 1
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 1
cp "$tests/saved/Swirl.rule" .
passed=0 failed=0

life() {
    timeout 300 "$program" -q "$@" >said 2>&1
}

# golly START RESULT
golly() {
    rm -f "$2"
    timeout 300 bgolly -q -q -s ./ -a "$algorithm" -m "$generations" -o "$2" "$1" >said 2>&1
}

# Prints the cells of an RLE file on one line.
runs() {
    grep -v -e '^#' -e '^x' "$1" | tr -d '\n'
}

# same WHAT FILE: counts whether FILE has the expected cells, of which there must be some.
same() {
    if [ ${#expected} -gt 3 ] && [ "$(runs "$2")" = "$expected" ]; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        echo "not ok $game: $1"
        sed 's/^/# /' said
    fi
    rm -f "$2"
}

# compare ALGORITHM GENERATIONS OPTION...
compare() {
    algorithm=$1 generations=$2
    shift 2
    game=$* expected=
    life --seed 1 "$@" --at "$generations" -o ours.rle && expected=$(runs ours.rle)
    for start in start.rle start.mc; do
        # QuickLife and Larger than Life have no trees.
        case $start,$algorithm in *.mc,QuickLife | *.mc,Larger*) return ;; esac
        life --seed 1 "$@" --at 0 -o $start && golly $start theirs.rle
        same "bgolly plays our $start" theirs.rle
    done
    golly start.mc theirs.mc && life theirs.mc --at 0 -o again.rle
    same "we open the macrocell file of bgolly" again.rle
}

# Each edge. The sides are no multiples of a word or a tile.
for edge in P70,45 T70,45 T70+3,45 T70,45-2 'K70*,45' 'K70,45*' 'K70*+1,44' C70,45 S67; do
    compare QuickLife 60 --random 35 --rule "B3/S23:$edge"
done
compare QuickLife 60 --random 35 --size 20,30 --rule B3/S23:T0,20
compare HashLife 60 --random 35 --size 45,70 --edge wrap

# Each kind of rule string, on the plane and on a torus.
for edge in endless wrap; do
    board="--random 35 --size 40,70 --edge $edge"
    # shellcheck disable=SC2086 # these are several words
    {
        for rule in B3/S23 B36/S23 B3678/S34678 B3/S2-i34q B2/S34H B13/S012V; do
            compare HashLife 50 $board --rule $rule
        done
        compare Generations 50 $board --rule 345/2/4
        compare Generations 50 $board --rule 12/34/30
        compare 'Larger than Life' 20 $board --rule R5,C0,M1,S30..70,B34..45,NM
        compare 'Larger than Life' 20 $board --rule R2,C3,M0,S2..5,B3..4,NN
        compare RuleLoader 20 $board --random 15 --rule Swirl
    }
done

# B0 as Golly means it, and long games.
compare QuickLife 31 --random 35 --size 20,20 --edge endless --rule B013/S23
compare HashLife 5206 acorn --edge endless
compare HashLife 100000 gosper-gun --edge endless

echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
