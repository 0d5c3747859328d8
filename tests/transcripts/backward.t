PARENT, FIND and PUT "words". tests/unit/searches.c holds the answers against trying every board.

WORDS are capitals with a column between them. They may hold what would otherwise be a pose.

  $ printf '%s\n' 7,24 'PUT "Hi, 2!" 2,2' SHOW BYE | life
    1   5   10   15   20
  1 ........................
  2 .*.*.***.......**..*....
  3 .*.*..*..........*.*....
  4 .***..*.........*..*....
  5 .*.*..*...*....*........
  6 .*.*.***.*.....***.*....
  7 ........................
  $ printf '%s\n' 40,40 'PUT "TURN 1" TURN 1' | life --json --at 0 2>&1 | grep -o '"bounds[^]]*]'
  "bounds":[9,18,31,22]
  $ for put in '"a~b"' '"A" B' '"ABCDEFGHIJ"' '"no-such.rle"'; do printf '9,9\nPUT %s\n' "$put" | life; done
  life: <stdin>:2:7: the font has no "~": it has A to Z, digits and common signs
  life: <stdin>:2:8: expected a square after the words, as in PUT "HELLO" 2,3
  life: <stdin>:2:1: the pattern does not fit: it measures 5,40, and the board only 9,9
  life: <stdin>:2:1: no file, shipped script or pattern is called "no-such.rle": see CATALOG or "--list"
  [1]

No two signs are alike, and a file's name in quotes is still that file.

  $ awk 'BEGIN { for (c = 33; c < 96; c++) printf "%c\n", c }' | while read -r sign; do
  > printf '5,9\nPUT "I%s" 1,1\nLIST\nBYE\n' "$sign" | life 2>/dev/null | tr -d '\n'; echo; done | sort -u | grep -c ,
  59
  $ printf '%s\n' 9,9 'PUT "a 2,3' | life
  life: <stdin>:2:5: words need a closing quote too, as in PUT "HELLO"
  [1]
  $ printf 'OO\n' >'two words'; printf '%s\n' 3,3 'PUT "two words" 2,2' LIST BYE | life
  2,2 2,3

A PARENT is the game, at generation 0. It plays to the board, and UNDO goes back.

  $ printf '%s\n' 9,13 'PUT "HI"' 'SAVE hi.cells' 'PARENT 3' 'GOTO 3' 'COMPARE hi.cells' | life | tail -n 1
  SAME.
  $ printf '%s\n' 5,5 3,3 PARENT UNDO LIST | life -i -q 2>&1 | tail -n 7 | grep -v '^?'
  READY
  TAKING BACK THE LAST SEARCH.
  UNDONE.  POPULATION 1.
  3,3
  $ printf '%s\n' 3,3 BACK | life
  life: <stdin>:2:1: there is no generation before 0, and this is generation 0: PARENT looks for one
  [1]

The seed alone decides the answer, on every machine.

  $ for options in '' '--threads 1 --seed 1 --seconds 999' '--seed 2'; do life pulsar --parent 2 -o - $options | cksum; done 2>&1 | grep -v FOUND
  3989133860 264
  3989133860 264
  3259936436 251

Each edge has its own NONE, and --output gets nothing that is no answer.

  $ for edge in stop dead wrap; do printf '2,2\n1,1\n' | life - --parent 1 -e $edge -o none.rle; done; ls none.rle 2>/dev/null
  NONE: NOTHING ON THIS BOARD BECOMES IT IN 1 GENERATION.  A LARGER ONE MAY HELP.
  NONE: NO BOARD OF 2,2 WITH THIS EDGE BECOMES IT IN 1 GENERATION.
  NONE: NO BOARD OF 2,2 WITH THIS EDGE BECOMES IT IN 1 GENERATION.
  [2]

Under the first law nothing lives on. Under the second, all that is finite grows.

  $ life block -r B/S --parent 5
  NONE: IT IS A GARDEN OF EDEN.
  $ printf '1,1\n1,1\n' | life - -r B1/S -e endless --parent 2
  NONE: NOTHING WITHIN 8 SQUARES OF THE COUNTERS BECOMES IT IN 2 GENERATIONS.

A board far past the limit is searched near its counters. Tubes and laws with B0 have parents too.

  $ life glider -s 30000,30000 -e stop --parent 2 -q | tail -n 1
  FOUND: THIS BECOMES THE BOARD THAT WAS GIVEN, IN 2 GENERATIONS.
  $ for rule in B3/S23:T0,5 B3/S23:T5,0 B3/S23:P6,0 B0123478/S34678:T8,8; do
  > printf 'x = 2, y = 2, rule = %s\n2o$2o!\n' $rule | life --parent 2 --csv 2>&1 >/dev/null | grep -c ^FOUND; done
  1
  1
  1
  1

FIND takes a move and a symmetry, and keeps the counters that are there.

  $ printf '%s\n' 7,9 'FIND 4 MOVED 0, 2' | life | grep -e ^MOVED -e ^FOUND
  MOVED       0,2
  FOUND: THIS PATTERN OF PERIOD 4, MOVED 0,2, FITS 7,9.
  $ printf '%s\n' 3,3 1,2 'find 1 d8' | life | grep -e ^NAME -e ^FOUND
  NAME        TUB
  FOUND: THIS PATTERN OF PERIOD 1 WITH THE SYMMETRY D8 FITS 3,3 WITH THESE COUNTERS.
  $ printf '%s\n' 8,15 'FIND 3 MOVED -1,0 D2+' | life
  NONE: NO PATTERN OF PERIOD 3, MOVED -1,0, WITH THE SYMMETRY D2+ FITS 8,15.
  $ life --find 5 --symmetry C4 -s 10,10 -q -o five.rle | tail -n 1; life five.rle -q -e endless | tail -n 1
  FOUND: THIS PATTERN OF PERIOD 5 WITH THE SYMMETRY C4 FITS 10,10.
  STABLE AT GENERATION 5: SAME AS GENERATION 0, PERIOD 5.
  $ life --find 2 --moved 9e18,0 -s 9,9 2>&1 | cut -c 1-30
  NONE: NO PATTERN OF PERIOD 2, 

On a roomy board, small boxes and near parents come first.

  $ life glider --find 4 --moved 1,1 | grep ^NAME; life pulsar --find 3 | grep ^NAME
  NAME        GLIDER
  NAME        PULSAR
  $ life glider -s 300,300 --parent 3 --json 2>/dev/null | grep -o 'bounds":.14.,14.,15.,15.]' | wc -l | tr -d ' '
  1

Several answers share a header. A move beyond the box costs nothing.

  $ life glider toad --parent 1 --csv 2>/dev/null | cut -d , -f 1,2
  file,generation
  glider,0
  toad,0
  $ life --find 100 -s 1,300 --moved 100,0 --memory 100
  NONE: NO PATTERN OF PERIOD 100, MOVED 100,0, FITS 1,300.
  $ life --find 1 -s 2,2 -e dead --csv -i </dev/null 2>&1 | grep -e KIND -e PLANE
  THIS WAS FOUND FOR THE ENDLESS PLANE, WHICH THE EDGE IS NOT.

When the time is up, the game is as it was.

  $ printf '%s\n' 30,30 5,5 'SET SECONDS 0' 'FIND 19' PARENT 'UNSET SECONDS' SET LIST | life | grep -e UNKNOWN -e ^SECONDS -e ^5
  UNKNOWN: NO ANSWER IN 0 SECONDS.  --seconds GIVES MORE.
  UNKNOWN: NO ANSWER IN 0 SECONDS.  --seconds GIVES MORE.
  SECONDS 60
  5,5

A large search is given up while it is being stated, before it has taken its memory.

  $ life --random 30 --seed 1 -s 1000,1000 -e wrap --parent 1 --seconds 0 --memory 20
  UNKNOWN: NO ANSWER IN 0 SECONDS.  --seconds GIVES MORE.

What cannot be searched is refused.

  $ for options in 'wireworld --parent 1' 'bosco --parent 1' 'block -r B03/S23 -e dead --find 1' \
  > '--find 4 --moved 1,1 --symmetry C2 -s 5,5' '--find 1 --symmetry C4 -s 5,6' '--find 2 -s 1000,501' \
  > 'block -s 1001,1000 -e wrap --parent 1' '--find 1' '--moved 1,1 block' '--find 1 --moved 1 -s 4,4' \
  > 'block --parent 101' 'block --parent 1 --at 3' '--soups 1 --parent 1'; do life $options; echo $?; done
  life: a search needs laws with two states, and these have 4
  1
  life: laws with a range of 5 are only stepped, so they have no searches
  1
  life: these laws fill an empty board, so they can be searched only for parents, with the edge dead or wrap
  1
  life: a pattern with the symmetry C2 cannot move 1,1
  1
  life: the symmetry C4 needs a square board, and this one is 5,6
  1
  life: 2 generations of 1000,501 would pass a search's limit of 1000000 unknown squares
  1
  life: 1 generation of 1001,1000 would pass a search's limit of 1000000 unknown squares
  1
  life: --find needs the board to search: give --size, or a file
  2
  life: --moved is for --find, which has not been given
  2
  life: --moved: expected how many rows down and columns right, such as 1,-1, found "1"
  2
  life: --parent: expected a whole number from 1 to the limit of 100, found "101"
  2
  life: a search prints one answer, so it takes no --at
  2
  life: --soups plays random boards of its own to their endings, so it takes no --parent or --find
  2
  $ for line in 'FIND 0' 'PARENT 101' 'FIND 2 3' 'FIND 2 MOVED' 'FIND 2 E7'; do printf '5,5\n%s\n' "$line" | life; done
  life: <stdin>:2:6: expected a period, from 1 to the limit of 100, found "0"
  life: <stdin>:2:8: expected a number of generations, from 1 to the limit of 100, found "101"
  life: <stdin>:2:8: expected MOVED or a symmetry after the period, as in FIND 4 MOVED 0,2, found "3"
  life: <stdin>:2:13: expected how many rows down and columns right, such as 1,-1, found nothing
  life: <stdin>:2:8: expected C1, C2, C4, D2+, D2X, D4+, D4X or D8, found "E7"
  [1]
  $ printf '%s\n' 5,5 'EDGE endless' 9,9 'FIND 1' | life
  life: <stdin>:4:1: the counters to keep must all be on the board: SIZE FIT makes one for them
  [1]

Each allocation may fail.

  $ printf '%s\n' 5,5 'PUT "."' PARENT | sh "$TESTS/faults/starve.sh" -q
  $ sh "$TESTS/faults/starve.sh" --find 2 -s 3,3 -q
