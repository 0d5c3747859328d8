#!/bin/sh
# Checks, from the top of the project, that the tarball and a clone each install a program that
# plays with its sources deleted, and that uninstalling leaves no file behind.
set -eu
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# check FOLDER: installs from it, and deletes it.
check() {
    root="$scratch/staged root"
    make -s -j2 -C "$1" CFLAGS='-O0 -DQUICK_BUILD'
    cp "$1/life" "$scratch/built"
    make -s -C "$1" install PREFIX=/opt/games DESTDIR="$root"
    cmp "$scratch/built" "$root/opt/games/bin/life"
    rm -rf "$1"
    (
        cd "$root/opt/games"
        test -s share/man/man6/life.6
        printf '%s\n' 5,6 3,2 3,3 3,4 0,0 '' NO | bin/life -i 2>&1 | grep -q '^STABLE AT GENERATION 2:'
        bin/life r-pentomino --census | grep -q '^ *6  xq4_153 *GLIDER'
        bin/life acorn --edge endless --at 2^40 -q | grep -q 'POPULATION 633$'
        bin/life diehard -q | grep -qx 'EXTINCT AT GENERATION 130.'
        bin/life share/life/patterns/pulsar.rle -q | grep -q 'PERIOD 3\.$'
        bin/life --check share/life/wireworld.world
        bin/life help | grep -q ISOLATION
    )
    make -s uninstall PREFIX=/opt/games DESTDIR="$root"
    test -z "$(find "$root" -type f)"
    echo "installs from $2"
}

make -s dist
tarball=$(ls life-*.tar.gz)
gzip -dc "$tarball" | (cd "$scratch" && tar -xf -)
rm "$tarball"
check "$scratch/${tarball%.tar.gz}" 'the tarball'

if [ -e .git ]; then
    git -c advice.detachedHead=false clone -q . "$scratch/clone"
    check "$scratch/clone" 'a clone'
fi
