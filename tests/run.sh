#!/bin/sh
# run.sh PROGRAM TEST-PROGRAMS: runs the tests, from the top of the project, and counts them. Both
# paths are absolute. tests/tests.mk starts this with an empty environment but for a few variables.
#
# A job is a unit test, a terminal test or a transcript. It prints "ok NAME" or "not ok NAME" for
# each test in it. The jobs run side by side, and only what fails is shown.
#
#   ONLY          runs only the jobs that match this extended regular expression
#   EXCEPT        leaves out those that match this one
#   CORES         the number of processors
#   TEST_SECONDS  the time that one test may take
#   EMULATOR      runs programs that were built for another processor
set -u
umask 022
scratch=$(mktemp -d) || exit 1
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' HUP INT TERM
mkdir "$scratch/bin" "$scratch/logs" "$scratch/home" "$scratch/tmp"

# offer PROGRAM NAME: puts a program on the tests' PATH.
offer() {
    if [ -n "$EMULATOR" ]; then
        printf '#!/bin/sh\nexec %s "%s" "$@"\n' "$EMULATOR" "$1" >"$scratch/bin/$2"
        chmod +x "$scratch/bin/$2"
    else
        ln -s "$1" "$scratch/bin/$2"
    fi
}

list_jobs() {
    for file in tests/transcripts/*.t $(grep -l '^ *\$ ' README.md help/*.HLP help/DESIGN.md); do
        echo "transcript $file"
    done
    for program in unit terminal; do
        { $ISOLATE $program --list || echo 'the tests are listed'; } | sed "s/^/$program /"
    done
}

# run_job KIND NAME: a job that dies, or that tests nothing, has failed.
run_job() {
    if [ "$1" = transcript ]; then
        sh tests/transcript.sh "$2"
    else
        $ISOLATE "$1" --only "$2"
    fi >"$log" 2>&1 </dev/null
    status=$?
    if ! grep -q '^not ok ' "$log" && ! { [ $status = 0 ] && grep -q '^ok ' "$log"; }; then
        echo "not ok $2: status $status" >>"$log"
    fi
}

# Runs each job that no other worker has taken. To take a job is to be the first to make its log.
work() {
    number=10000
    while read -r kind name; do
        number=$((number + 1))
        log=$scratch/logs/$number
        if (set -C && : >"$log") 2>/dev/null; then
            run_job "$kind" "$name"
        fi
    done <"$scratch/jobs"
}

offer "$1" life
for program in isolate unit terminal life-short-of-memory; do
    offer "$2/$program" $program
done
export PATH="$scratch/bin:$PATH" HOME="$scratch/home" TMPDIR="$scratch/tmp" LC_ALL=C
export ISOLATE="isolate $TEST_SECONDS"
list_jobs | grep -E -e "${ONLY:-.}" | grep -vE -e "${EXCEPT:-^$}" >"$scratch/jobs" ||
    { echo "no test matches $ONLY"; exit 1; }

# There are more workers than processors, since a test at a terminal mostly waits.
workers=$((CORES + 2))
while [ $((workers -= 1)) -ge 0 ]; do
    work &
done
wait

cat "$scratch"/logs/* >"$scratch/all"
grep -v '^ok ' "$scratch/all"
passed=$(grep -c '^ok ' "$scratch/all")
failed=$(grep -c '^not ok ' "$scratch/all")
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ] && [ "$passed" -gt 0 ]
