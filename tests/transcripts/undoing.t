UNDO of whole games, and --output on leaving: no work is lost without a word.

  $ cat say
  printf '%s\n' "$@"

A COMMAND THAT CHANGES NOTHING drops no later generation. Here generation 4 has an edit.

  $ for command in 'RULE B36/S23' 'RULE 23/36' 'RULE highlife' 'EDGE stop' 'SIZE 9,9' 6,4 'ERASE 1,1' 'RULE B3/S23' 1,1; do
  >     sh say 9,9 'RULE B36/S23' 'PUT glider 4,4' 'STEP 4' 2,8 'GOTO 0' "$command" 'GOTO 4' BYE | life -q | tail -n 1
  > done | uniq -c | sed 's/^ *//'
  7 GENERATION 4  POPULATION 6
  2 GENERATION 4  POPULATION 5
  $ for rule in wireworld 345/2/4 B2-a/S12; do
  >     sh say 9,9 "RULE $rule" 'STEP 0' 'GOTO 4' 8,8 'GOTO 1' "RULE $rule" 'GOTO 4' LIST BYE | life -q | tail -n 1
  > done | uniq
  8,8

NEW AND OLD ARE UNDONE, one after another.

  $ sh say 5,5 2,2 NEW UNDO LIST BYE | life -i 2>&1 | tail -n 7
  NUMBER OF ROWS,COLUMNS? UNDO
  TAKING BACK NEW.
  UNDONE.  POPULATION 1.
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? LIST
  2,2
  ? BYE
  $ sh say 5,5 2,2 NEW 9,9 8,8 UNDO UNDO 'OLD glider' 'OLD block' 'SIZE 30,30' 'OLD toad' UNDO UNDO UNDO UNDO SHOW BYE | life
    12345
  1 .....
  2 .*...
  3 .....
  4 .....
  5 .....
  $ sh say 'OLD glider' 'STEP 8' NEW UNDO 'BACK 3' BYE | life -q
  GENERATION 8  POPULATION 5
  GENERATION 5  POPULATION 5

So is YES, if counters have been typed since the game was played.

  $ sh say 5,5 0,0 B3/S23 'PUT block 1,1' YES UNDO LIST BYE | life -q | tail -n 1
  1,1 1,2 2,1 2,2
  $ sh say 5,5 0,0 B3/S23 YES UNDO | life -q 2>&1 | tail -n 1
  life: <stdin>:5:1: there is no change to undo

Sixteen games are kept. Those with typed counters are the last to go.

  $ cat times
  awk -v n="$1" -v line="$2" 'BEGIN { while (n--) print line }'
  $ { sh say 5,5 2,2; sh times 20 'OLD glider\nSIZE 9,9'; sh times 16 UNDO; sh say LIST UNDO UNDO; } | life
  2,2
  life: <stdin>:61:1: there is no change to undo
  [1]
  $ { sh say 5,5 2,2 NEW 5,5 3,3; sh times 16 'NEW\n5,5 1,1'; sh times 32 UNDO; sh say LIST UNDO UNDO; } | life
  3,3
  life: <stdin>:72:1: there is no change to undo
  [1]

--OUTPUT HAS THE LAST EDITS, however the player leaves.

  $ cat last
  rm -f out.rle; printf '%s\n' "$@" | life -q -i -o out.rle >/dev/null 2>&1; tail -n 2 out.rle | xargs
  $ sh last 4,4 2,2:3,3 STEP 'ERASE 2,2' BYE; sh last 4,4 2,2:3,3 STEP 'ERASE 2,2:3,3'; sh last 4,4 2,2 BYE
  x = 2, y = 2, rule = B3/S23 bo$2o!
  x = 0, y = 0, rule = B3/S23 !
  x = 1, y = 1, rule = B3/S23 o!
  $ sh last 4,4 2,2:3,3 0,0 '' 'RULE B36/S23' 'EDGE wrap' NO; sh last 'OLD block' BYE
  x = 2, y = 2, rule = B36/S23:T4,4 2o$2o!
  x = 2, y = 2, rule = B3/S23 2o$2o!

A game that has only been begun does not replace it, and one that comes back does.

  $ sh last 'OLD block' STEP NEW 5,5 BYE; sh last 'OLD block' STEP 'OLD toad' BYE; sh last 'OLD block' STEP 'OLD toad' 'STEP 0' UNDO BYE
  x = 2, y = 2, rule = B3/S23 2o$2o!
  x = 2, y = 2, rule = B3/S23 2o$2o!
  x = 2, y = 2, rule = B3/S23 2o$2o!

Nor does an empty board, or a list with an error. The standard output is written once.

  $ echo old >out.rle; sh say 4,4 BYE | life -o out.rle; sh say 4,4 2,2 9,9 | life -o out.rle 2>/dev/null; cat out.rle
  old
  $ sh say 'OLD glider' STEP STEP BYE | life -o - 2>/dev/null | grep -c '!'
  1
  $ sh say 4,4 'RULE wireworld' 2,2 BYE | life -o out.cells
  life: the format "cells" holds only counters, and these laws have 4 states: save as ".world"
  [1]

Edits reach it from a game that has been left, too, unless a later one has been changed.

  $ for leaving in NEW 'OLD toad' 'NEW
  > 5,5'; do sh last 'OLD block' STEP 'ERASE 11,36' "$leaving" BYE; done | uniq
  x = 2, y = 2, rule = B3/S23 bo$2o!
  $ sh last 'OLD block' STEP 'OLD toad' 'RULE B3/S23' 'EDGE stop' BYE; sh last 'OLD block' STEP NEW 3,3 2,2 BYE
  x = 2, y = 2, rule = B3/S23 2o$2o!
  x = 1, y = 1, rule = B3/S23 o!
  $ for after in 'RULE life' 'OLD toad
  > UNDO'; do sh say 'OLD block' 0,0 "$after" BYE | life -i -o - 2>/dev/null | grep -c '!'; done
  1
  1

A RULE goes back with UNDO to each earlier game that it suits, and no further.

  $ printf 'x = 5, y = 3, rule = LifeHistory\nF.3A$F$F!\n' >walled.rle
  $ sh say 'OLD glider' 'OLD walled.rle' 'RULE B36/S23History' UNDO RULE BYE | life -i 2>&1 | grep '^THE LAWS'
  THE LAWS ARE NOW "B36/S23".
  $ sh say 'OLD glider' 'OLD wireworld' 'OLD block' 'RULE B36/S23' UNDO UNDO RULE BYE | life -i 2>&1 | grep '^THE LAWS'
  THE LAWS ARE NOW "B3/S23" (LIFE).

Lines of one cell each are taken back one by one.

  $ sh say 5,5 1,1 2,2 3,3 4,4 UNDO UNDO 5,5 LIST UNDO UNDO LIST BYE | life
  1,1 2,2 5,5
  1,1

A SIZE that changes nothing is still a step to undo.

  $ sh say 5,5 3,3 'SIZE 5,5' UNDO LIST BYE | life
  3,3
