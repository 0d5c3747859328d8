SIZE, LIST, VIEW, SCALE, SET and UNSET.


SIZE centres the counters on a new board. FIT leaves ten squares all round.

  $ life
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? size 3,3
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? 1,1:1,2
  ? size 5,8
  SIZE 5,8.  POPULATION 2.
  ? list
  3,4 3,5
  ? size 1,1
  ?THE COUNTERS DO NOT FIT ON A BOARD OF 1,1: THEY NEED 1,2.
  ? size fit
  SIZE 21,22.  POPULATION 2.
  ? list
  11,11 11,12
  ? undo
  TAKING BACK THE LAST SIZE.
  UNDONE.  POPULATION 2.
  ? undo
  TAKING BACK THE LAST SIZE.
  UNDONE.  POPULATION 2.
  ? list
  1,1 1,2
  ? erase 1,1:3,3
  ERASED 2.  POPULATION 0.
  ? list
  THERE ARE NO COUNTERS.
  ? size fit
  ?THERE ARE NO COUNTERS FOR A BOARD TO FIT.
  ? bye

It can still be undone after an OLD has been.

  $ printf '%s\n' 3,3 1,1 'SIZE 5,5' 'OLD glider' UNDO UNDO SHOW BYE | life
    123
  1 *..
  2 ...
  3 ...

It brings counters back from the plane.

  $ printf '%s\n' 'OLD glider' 'EDGE endless' 'GOTO 400' 'SIZE 5,5' 'EDGE dead' LIST BYE | life -q
  GENERATION 400  POPULATION 5
  2,3 3,4 4,2 4,3 4,4


LIST can be typed again, with any symbols, and anywhere on the plane.

  $ printf '%s\n' 3,9 'RULE wireworld' 'EDGE endless' >start
  $ { cat start; printf '%s\n' 0,0:0,1 -3,2,head 2,2,tail LIST BYE; } | life | tee listed
  -3,2,'@' 0,0:0,0 0,1 2,2,'~'
  $ { cat start listed; printf '%s\n' LIST BYE; } | life | cmp - listed
  $ printf '%s\n' 40,40 'RANDOM 50' LIST BYE | life --seed 1 >listed; awk 'length > 72' listed
  $ { echo 40,40; cat listed; echo LIST; echo BYE; } | life | cmp - listed


VIEW and SCALE last until NEW.

  $ life
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? 4,8
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? 1,1 4,8
  ? view 1,1:2,4
  SHOW PRINTS THIS VIEW.
  ? show
  VIEW 1,1:2,4  OUT OF VIEW 1
    1234
  1 *...
  2 ....
  ? view board
  SHOW PRINTS THIS VIEW.
  ? scale 2
  SHOW PRINTS THIS VIEW.
  ? show
  VIEW 1,1:4,8  SCALE 1:2
    1357
  1 *...
  3 ...*
  ? scale 3
  ?THE SCALE IS A POWER OF TWO, FROM 1 TO 2^62, NOT "3".
  ? view sideways
  ?THE VIEW IS BOARD, ALL, OR A RANGE SUCH AS 1,1:22,72, NOT "sideways".
  ? new
  NUMBER OF ROWS,COLUMNS? 1,4
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? show
    1234
  1 ....
  ? bye


SET is the table of options. What it shows can be typed again.

  $ printf '%s\n' 1,1 'SET every 10' 'set --delay=0' 'SET across 3' 'SET view all' SET BYE | life | tee shown
  EVERY   10
  VIEW    ALL
  SECONDS 60
  DELAY   0
  SCALE   1
  ACROSS  3
  LAST    OFF
  QUIET   OFF
  CSV     OFF
  JSON    OFF
  PLOT    OFF
  COUNTS  OFF
  CENSUS  OFF
  WHERE   OFF
  WATCH   OFF
  AGAIN   OFF
  ASCII   OFF
  WIDE    OFF
  $ { echo 1,1; sed 's/^/SET /' shown; echo SET; echo BYE; } | life | cmp - shown
  $ printf '%s\n' 1,1 'SET SCALE 4' 'SET CSV' 'UNSET EVERY' 'UNSET VIEW' 'UNSET SCALE' 'UNSET CSV' SET BYE |
  > life --every 5 --view all | grep -v OFF
  EVERY   1
  VIEW    DEFAULT
  SECONDS 60
  DELAY   DEFAULT
  SCALE   1

One printout takes the place of another, from the next generation on.

  $ printf '%s\n' 3,3 2,1:2,3 'SET CSV' STEP 'SET JSON' STEP 'UNSET JSON' STEP BYE | life --through 9
  generation,population,births,deaths
  0,3,0,0
  1,3,2,2
  {"generation":2,"population":3,"counts":{"*":3},"bounds":[2,1,2,3]}
  GENERATION 3  POPULATION 3
  .*.
  .*.
  .*.

  $ life
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? set evry 2
  ?UNKNOWN OPTION "evry": DID YOU MEAN EVERY? SET ALONE LISTS THEM.
  NUMBER OF ROWS,COLUMNS? set every
  ?EXPECTED MORE: SET EVERY K.
  NUMBER OF ROWS,COLUMNS? set every 0
  ?EXPECTED A WHOLE NUMBER FROM 1 TO THE LIMIT OF 9223372036854775807, FOUND "0".
  NUMBER OF ROWS,COLUMNS? set wide 2
  ?EXPECTED ON, OFF OR NOTHING AFTER SET WIDE, FOUND "2".
  NUMBER OF ROWS,COLUMNS? set seed 4
  ?SET CHANGES ONLY THE PRINTOUT: "--seed" IS FOR THE COMMAND LINE.
  NUMBER OF ROWS,COLUMNS? unset nonsense
  ?UNKNOWN OPTION "nonsense". SET ALONE LISTS THEM.
  NUMBER OF ROWS,COLUMNS? bye


A COMMAND'S WORD takes nothing from a title or a script.

  $ printf '%s\n' 'List of cells' 'Why not' 'Back yard' 3,3 2,2 0,0 | life -q
  life: <stdin>:1:1: warning: skipped "List of cells" as a title
  life: <stdin>:2:1: warning: skipped "Why not" as a title
  life: <stdin>:3:1: warning: skipped "Back yard" as a title
  GENERATION 1  POPULATION 0
  EXTINCT AT GENERATION 1.
  $ cp "$TESTS/../rules/seeds.world" more; printf '%s\n' 6,6 3,3 3,4 0,0 more | life -q -g 1 2>/dev/null
  GENERATION 1  POPULATION 4
  STOPPED AT GENERATION 1.
  $ for prefix in sc s; do life help $prefix 2>&1 | head -n 1; done
  SCRIPTS - Writing rule scripts
  SCRIPTS - Writing rule scripts
