#!/bin/sh
# run.sh PROGRAM TEST-PROGRAMS: runs every test, from the top of the project. Each suite prints
# "ok NAME" or "not ok NAME" for each of its tests; this shows the failures, and counts.
set -u
scratch=$(mktemp -d) || exit 1
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' INT TERM
mkdir "$scratch/bin" "$scratch/logs"

# offer PROGRAM NAME: puts a program on the tests' PATH.
offer() {
    path=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
    if [ -n "${EMULATOR:-}" ]; then
        printf '#!/bin/sh\nexec %s "%s" "$@"\n' "$EMULATOR" "$path" >"$scratch/bin/$2"
        chmod +x "$scratch/bin/$2"
    else
        ln -s "$path" "$scratch/bin/$2"
    fi
}

# suite COMMAND...: a suite that dies, or that tests nothing, has failed.
suite() {
    "$@" >"$scratch/$lane.part" 2>&1 </dev/null || echo "not ok $*: status $?"
    grep -q 'ok ' "$scratch/$lane.part" || echo "not ok $*: no test ran"
    cat "$scratch/$lane.part"
}

offer "$1" life
for program in unit terminal life-short-of-memory; do
    offer "$2/$program" $program
done
PATH=$scratch/bin:$PATH
LC_ALL=C
export PATH LC_ALL
unset LIFE_RULES

{
    lane=programs
    suite unit
    suite terminal
} >"$scratch/logs/programs" &
{
    lane=transcripts
    for file in tests/transcripts/*.t $(grep -l '^ *\$ ' README.md help/*.HLP help/DESIGN.md); do
        suite sh tests/transcript.sh "$file"
    done
} >"$scratch/logs/transcripts"
wait

cat "$scratch"/logs/* >"$scratch/all"
grep -v '^ok ' "$scratch/all"
passed=$(grep -c '^ok ' "$scratch/all")
failed=$(grep -c '^not ok ' "$scratch/all")
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
