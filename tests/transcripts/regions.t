KEEP, CLEAR, MOVE, TURN, FLIP and COMPARE, and PUT without a square or with AFTER.

`sh edit LINE...` types those on a small board that has an R-pentomino and a block.

  $ cat edit
  printf '%s\n' 5,9 'PUT r-pentomino 1,1' 'PUT block 4,8' "$@" BYE | life -i 2>&1 | sed '1,7d;$d'

Each tells what it has done, and is one step for UNDO.

  $ sh edit 'MOVE 1,2 1,1:3,3' 'TURN 1,1:4,5' 'FLIP' SHOW UNDO UNDO UNDO SHOW
  ? MOVE 1,2 1,1:3,3
  MOVED.  POPULATION 9.
  ? TURN 1,1:4,5
  TURNED.  POPULATION 9.
  ? FLIP
  FLIPPED.  POPULATION 9.
  ? SHOW
    123456789
  1 .........
  2 .......*.
  3 ......***
  4 ..**..*..
  5 ..**.....
  ? UNDO
  TAKING BACK THE LAST FLIP.
  UNDONE.  POPULATION 9.
  ? UNDO
  TAKING BACK THE LAST TURN.
  UNDONE.  POPULATION 9.
  ? UNDO
  TAKING BACK THE LAST MOVE.
  UNDONE.  POPULATION 9.
  ? SHOW
    123456789
  1 .**......
  2 **.......
  3 .*.......
  4 .......**
  5 .......**
  $ sh edit 'KEEP -5,2:4,99' LIST CLEAR UNDO 'ERASE 2,0:9,8' LIST
  ? KEEP -5,2:4,99
  ERASED 3.  POPULATION 6.
  ? LIST
  1,2 1,3 2,2 3,2 4,8 4,9
  ? CLEAR
  ERASED 6.  POPULATION 0.
  ? UNDO
  TAKING BACK THE LAST CLEAR.
  UNDONE.  POPULATION 6.
  ? ERASE 2,0:9,8
  ERASED 3.  POPULATION 3.
  ? LIST
  1,2 1,3 4,9

Four quarter turns, or two flips, change nothing; and PUT turns the same way.

  $ sh edit 'KEEP 1,1:3,3' 'SAVE r.txt' 'TURN 3' TURN FLIP FLIP 'COMPARE r.txt' FLIP 'TURN 1' LIST \
  >     CLEAR 'PUT r-pentomino 1,1 FLIP TURN 1' LIST | grep -v '^?\|POPULATION'
  SAVED "r.txt".
  SAME.
  1,3 2,1 2,2 2,3 3,2
  1,3 2,1 2,2 2,3 3,2

What is wrong changes nothing.

  $ sh edit 'MOVE 1,0' 'TURN' 'MOVE 1,1:2,2' 'MOVE 2^62,0' 'MOVE 3000000000000000000,0' 'KEEP 1,1' \
  >     'KEEP 6,1:9,9' 'FLIP up' 'TURN 9' 'KEEP 1,1:2' LIST
  ? MOVE 1,0
  ?A COUNTER WOULD GO OFF THE BOARD: THEY WOULD SPAN 2,1:6,9 ON A BOARD OF 5,9.
  ? TURN
  ?A COUNTER WOULD GO OFF THE BOARD: THEY WOULD SPAN 1,1:9,5 ON A BOARD OF 5,9.
  ? MOVE 1,1:2,2
  ?EXPECTED HOW MANY ROWS DOWN AND COLUMNS RIGHT, AS IN MOVE 2,-3.
  ? MOVE 2^62,0
  ?EXPECTED A COMMA AFTER 2, FOUND "^62,0".
  ? MOVE 3000000000000000000,0
  ?ONE MOVE GOES AT MOST 2^61 SQUARES EACH WAY.
  ? KEEP 1,1
  ?EXPECTED A RANGE, SUCH AS 2,3:9,12, FOUND "1,1".
  ? KEEP 6,1:9,9
  ?ROW 6 IS OFF THE BOARD: ROWS ARE 1 TO 5.
  ? FLIP up
  ?EXPECTED A RANGE, SUCH AS 2,3:9,12, FOUND "up".
  ? TURN 9
  ?TURN TAKES A NUMBER OF QUARTER TURNS: 1, 2 OR 3.
  ? KEEP 1,1:2
  ?2 IS A LONE NUMBER: EXPECTED A PAIR, SUCH AS 3,4.
  ? LIST
  1,2 1,3 2,1 2,2 3,2 4,8 4,9 5,8 5,9

They work in a list file, keep other states, and are made again on the way back from a later
generation.

  $ printf '%s\n' 4,6 'RULE /2/3' 'EDGE dead' 1,1 1,2,a 2,1 TURN 'MOVE 1,3' 0,0 >states.txt
  $ life states.txt --at 0
  GENERATION 0  POPULATION 3
  ......
  ...**.
  ....a.
  ......

  STOPPED AT GENERATION 0.
  $ printf '%s\n' 9,9 'PUT glider 1,1' 'STEP 4' 'MOVE 0,3' 'STEP 4' 'BACK 4' LIST 'BACK 4' LIST | life -q | grep ,
  2,6 3,7 4,5 4,6 4,7
  1,2 2,3 3,1 3,2 3,3

On the plane they cost by the tree. Here are 10^13 gliders.

  $ printf '%s\n' 1,1 'EDGE endless' 'PUT gosper-gun 1,1' 'GOTO 3e14' 'SAVE far.mc' 'MOVE 7,-3' \
  >     'COMPARE far.mc' 'TURN 3' 'COMPARE far.mc' UNDO UNDO 'KEEP 1,1:37500000000009,99999999999999' \
  >     'COMPARE far.mc' BYE | life -q | grep '^[GSD]'
  GENERATION 300000000000000  POPULATION 50000000000036
  SAME, MOVED 7,-3.
  SAME, TURNED OR MIRRORED.
  DIFFERENT: 0 ONLY HERE, 25000000000000 ONLY THERE.
  $ printf '%s\n' 1,1 'EDGE endless' 1,1 4000000000000000000,1 TURN 'COMPARE block' \
  >     'MOVE 2000000000000000000,0 9,1:4000000000000000000,1' BYE | life -i 2>&1 | grep '^?[A-Z]'
  ?THE COUNTERS LIE TOO FAR APART FOR THIS: THE LIMIT IS 2^61 SQUARES.
  ?COMPARE TAKES COUNTERS WITHIN 2^60 SQUARES OF THE BOARD.
  ?A COUNTER WOULD LIE BEYOND THE PLANE'S LIMIT OF 2^62 ROWS OR COLUMNS EITHER WAY.


PUT without a square is in the middle, and says when it touches.

  $ sh edit 'PUT blinker' 'PUT block 1,8' 'PUT eater 1' 'PUT gosper-gun' 'PUT block 3' | grep -v '^? '
  PLACED.  POPULATION 12.
  PLACED.  POPULATION 16.
  PLACED, ON OR NEXT TO OTHER COUNTERS.  POPULATION 20.
  ?THE PATTERN DOES NOT FIT: IT MEASURES 9,36, AND THE BOARD ONLY 5,9.
  ?EXPECTED A NAME AND A SQUARE, AS IN PUT GLIDER 2,3 TURN 1 FLIP.

On a torus the counters go round, and a pattern across a seam turns whole. What only lies near two
opposite sides stays between them. A box must still fit the board.

  $ torus() { printf '%s\n' 8,12 'EDGE wrap' "$@" LIST BYE | life; }
  > torus '4,12 4,1 4,2' TURN; torus '8,12 1,12 1,1' FLIP; torus '7,3:7,5' TURN
  > torus '1,1 8,12' 'MOVE -8000000001,25'; torus '1,1 8,12' 'MOVE 1,1 8,1:8,12'
  > torus '2,3 3,10' FLIP; torus 1,1:1,9 TURN
  4,12 5,12 6,12
  1,1 1,12 8,1
  1,3 7,3 8,3
  7,1 8,2
  1,1
  2,10 3,3
  life: <stdin>:4:1: a counter would go off the board: they would span 1,1:9,1 on a board of 8,12
  [1]
  $ printf '%s\n' 4,6 'EDGE wrap' '4,6 4,1' TURN BYE | sh "$TESTS/faults/starve.sh"

AFTER plays the piece alone, under the game's laws, and the top left is that of the result.

  $ sh edit CLEAR 'PUT glider 1,1 AFTER 1' 'PUT blinker 1,5 after 2^40 TURN 1' 'RULE B2/S' \
  >     'PUT block 1,6 AFTER 1' SHOW | tail -n 6
    123456789
  1 *.*.*.**.
  2 .**.**..*
  3 .*..**..*
  4 ......**.
  5 .........
  $ sh edit 'PUT glider AFTER' 'PUT gosper-gun AFTER 1e12' 'PUT diehard AFTER 130' | grep -v '^? '
  ?AFTER TAKES A NUMBER OF GENERATIONS, SUCH AS 2.
  ?THIS PATTERN IS TOO LARGE TO BE PUT: OPEN IT WITH OLD, AND GOTO THAT GENERATION.
  THERE IS NOTHING TO PLACE.  POPULATION 9.
  $ printf "world 3 3 '.' 3 '.' '*' '-' rules count state '.' to '*' if end end\n" >fills.world
  $ sh edit 'RULE fills.world' 'PUT block AFTER 1' | tail -n 1
  ?THESE LAWS FILL THE ENDLESS PLANE, SO NOTHING IS ALONE ON IT.


COMPARE goes square by square if the file has a board, and else by the best fit.

  $ printf '%s\n' 5,9 'PUT r-pentomino 2,2' 'PUT block 4,8' >near.txt
  $ sh edit 'COMPARE near.txt' 'KEEP 1,1:3,3' 'COMPARE r.txt' 'MOVE 2,5' 'COMPARE r.txt' \
  >     'COMPARE r-pentomino' 1,1 'COMPARE r-pentomino' | grep -v '^? \|POPULATION'
  VIEW 1,1:5,9
    123456789
  1 .++......
  2 ++--.....
  3 .*-......
  4 ..-....**
  5 .......**
  + IS ONLY HERE, - ONLY THERE.
  DIFFERENT: 4 ONLY HERE, 4 ONLY THERE.
  SAME.
  SAME, MOVED 2,5.
  SAME.
  VIEW 1,1:5,9
    123456789
  1 +........
  2 .........
  3 ......**.
  4 .....**..
  5 ......*..
  + IS ONLY HERE, - ONLY THERE.
  DIFFERENT: 1 ONLY HERE, 0 ONLY THERE.
  $ printf '%s\n' 4,6 'RULE /2/3' 2,4:3,5 'COMPARE states.txt' BYE | life
  VIEW 1,1:4,6
    123456
  1 ......
  2 ...**.
  3 ...+#.
  4 ......
  + IS ONLY HERE, - ONLY THERE, # ANOTHER SYMBOL THERE.
  DIFFERENT: 2 ONLY HERE, 1 ONLY THERE.
  $ sh edit 'COMPARE nothing' 'COMPARE states.txt' | grep -v '^? '
  ?NO FILE, SHIPPED SCRIPT OR PATTERN IS CALLED "nothing": SEE CATALOG OR "--list".
  ?"a" IS STATE 2, AND THESE LAWS HAVE ONLY STATES 0 TO 1.


A word typed as a cell gets the command that was meant.

  $ sh edit go Start DONE glider 'long boat' maze | grep -v '^? '
  ?EXPECTED A CELL, SUCH AS 3,4, OR 0,0, FOUND "go": DID YOU MEAN CONT, WHICH PLAYS?
  ?EXPECTED A CELL, SUCH AS 3,4, OR 0,0, FOUND "Start": DID YOU MEAN CONT, WHICH PLAYS?
  ?EXPECTED A CELL, SUCH AS 3,4, OR 0,0, FOUND "DONE": DID YOU MEAN CONT, WHICH PLAYS?
  ?EXPECTED A CELL, SUCH AS 3,4, OR 0,0, FOUND "glider": DID YOU MEAN PUT GLIDER?
  ?EXPECTED A CELL, SUCH AS 3,4, OR 0,0, FOUND "long boat": DID YOU MEAN PUT LONG BOAT?
  ?EXPECTED A CELL, SUCH AS 3,4, OR 0,0, FOUND "maze": DID YOU MEAN OLD MAZE?
  $ printf 'glider\nBYE\n' | life -i 2>&1 | grep '^?'
  ?EXPECTED THE SIZE, SUCH AS 5,6, FOUND "glider": DID YOU MEAN OLD GLIDER?


Each allocation fails in turn.

  $ printf '%s\n' 5,9 'PUT glider AFTER 1 FLIP' 'KEEP 1,1:3,5' 'TURN' 'COMPARE block' BYE |
  > sh "$TESTS/faults/starve.sh"

A list means the same whether it is opened by OLD, PUT or COMPARE. One that pastes a pattern in place
of its size has room round that, and no place of its own.

  $ printf '%s\n' 'RULE life' 'x = 3, y = 1' '3o!' >pasted.txt
  $ { cat pasted.txt; echo 14,36; } >added.txt
  $ printf '%s\n' 'OLD added.txt' LIST NEW 9,9 'PUT added.txt 1,1' LIST BYE | life
  11,35 11,36 11,37 14,36
  1,1 1,2 1,3 4,2
  $ printf '%s\n' 9,9 2,2:2,4 'COMPARE pasted.txt' BYE | life
  SAME.

A picture that is just as large as the board has its place there. A pattern without one is whole
across the seams of a torus.

  $ printf '%s\n' '*....' '*....' '*....' ..... >pupil.txt
  $ printf '%s\n' 4,5 '3,2 3,3 3,4' STEP 'COMPARE pupil.txt' | life -q | tail -n 1
  SAME, MOVED 1,2.
  $ printf '%s\n' 8,8 'EDGE wrap' 'PUT glider 6,6' 'STEP 4' 'COMPARE glider' | life -q | tail -n 1
  SAME.
