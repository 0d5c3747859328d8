Gzip data is unpacked by the system's gzip. One stands in for it here, since there may be none: its
data is the two bytes that mark it, a line end, and the text. tests/limits.sh uses the real one.

  $ mkdir bin none
  $ cat bin/gzip
  #!/bin/sh
  [ "$*" = -dc ] || exit 2
  read -r mark
  while IFS= read -r line; do
      [ "$line" != cut ] || exit 1
      printf '%b\n' "$line"
  done
  $ chmod +x bin/gzip && ln -s "$(command -v life)" none/life
  $ cat packed
  printf '\037\213\n%s\n' "$1" >data
  shift
  PATH=$PWD/bin:$PATH exec "$@"

It may be a file of any name and any format, or come through a pipe.

  $ sh packed 'x = 3, y = 1\n3o!' life data -q
  GENERATION 2  POPULATION 3
  STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.
  $ sh packed '3,3\r\n2,1:2,3' sh -c 'cat data | life -q'
  GENERATION 2  POPULATION 3
  STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.
  $ sh packed '\0357\0273\0277OO\nOO' sh -c "printf '4,4\nPUT data 2,2\n' | life -q"
  GENERATION 1  POPULATION 4
  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.

No part of damaged data is played.

  $ sh packed '3,3
  > SAVE early.rle
  > cut' sh -c 'life <data; ls'
  life: <stdin>: this gzip data is cut short or damaged
  bin
  data
  none
  packed
  $ sh packed '\037\0213\0' life data
  life: data: this is gzip data that was packed twice: pipe it through "zcat"
  [1]

Without gzip, or without room for what comes out:

  $ PATH=$PWD/none life data
  life: data: this is gzip data, and there is no "gzip" to unpack it
  [1]
  $ sh packed "$(printf '#C %09000d' 0)" sh "$TESTS/faults/cramp.sh" data
  life: data: cannot unpack this gzip data: File too large
  [1]
