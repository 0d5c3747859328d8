#!/bin/sh
# starve.sh ARGUMENT...: runs life with these arguments and this standard input, once for each of
# its allocations, with that one failing. It prints only the runs that went wrong.
#
# A run must end with status 1 and say that memory ran out, or else give the same result as ever.
# Under -i, which must come first, it may also say so and go on. What it saves to saved.* counts as
# a part of its result.
cat >starve.in

# heap.c looks for leaks itself, and ASan's search for them would double the time of a run.
export ASAN_OPTIONS="${ASAN_OPTIONS-}:detect_leaks=0"

# run N ARGUMENT...
run() {
    allocation=$1
    shift
    FAIL_ALLOCATION=$allocation life-short-of-memory "$@" <starve.in >starve.out 2>starve.err
    status=$?
    for file in saved.*; do
        [ ! -e "$file" ] || { cat "$file" >>starve.out && rm "$file"; }
    done
}

blames_memory() {
    while read -r line; do
        case $line in *'out of memory'* | *'OUT OF MEMORY'*) return 0 ;; esac
    done <starve.err
    return 1
}

complain() {
    echo "allocation $allocation: status $status"
    sed 's/^/    /' starve.err
}

run 0 "$@"
mv starve.out starve.right
total=$(sed -n 's/ allocations$//p' starve.err)
if [ "$status" -ne 0 ] || [ -z "$total" ]; then
    complain
    exit 1
fi

while [ "$allocation" -lt "$total" ]; do
    run $((allocation + 1)) "$@"
    case $status,${1-} in
    1,*) blames_memory ;;
    0,-i) blames_memory || cmp -s starve.out starve.right ;;
    0,*) cmp -s starve.out starve.right ;;
    *) false ;;
    esac || complain
done
