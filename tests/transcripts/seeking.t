GOTO and BACK. tests/unit/seeks.c compares them with play, through random edits on every edge.


A generation is as it was last edited, and keeps the laws and the edge that it had.

  $ life -q
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? 9,9
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? 5,4:5,6
  ? step 4
  GENERATION 2  POPULATION 3
  STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.
  ANOTHER GAME? 1,1:2,2
  ADDED TO THIS BOARD.  CONT PLAYS ON, AND NEW STARTS AGAIN.
  READY
  ? rule B3/S
  ? edge wrap
  ? step
  GENERATION 3  POPULATION 2
  READY
  ? back 3
  THE LAWS ARE NOW THOSE THAT THIS GENERATION HAD.
  THE EDGE IS NOW STOP, AS IT WAS THEN.
  GENERATION 0  POPULATION 3
  READY
  ? goto 4
  THE LAWS ARE NOW THOSE THAT THIS GENERATION HAD.
  THE EDGE IS NOW WRAP, AS IT WAS THEN.
  GENERATION 4  POPULATION 0
  READY
  ? list
  THERE ARE NO COUNTERS.
  ? goto 5
  GENERATION 5  POPULATION 0
  READY
  ? bye

Editing an earlier generation drops the later ones. Looking at it does not, nor does STEP 0.

  $ printf '%s\n' 9,9 5,4:5,6 'STEP 2' 1,1:2,2 STEP 'GOTO 0' >start
  $ { cat start; printf '%s\n' 'WHY 5,5' 'STEP 0' 'GOTO 3' BYE; } | life -q --through 9 | tail -n 1
  GENERATION 3  POPULATION 7
  $ { cat start; printf '%s\n' 9,9 'GOTO 3' BYE; } | life -q --through 9 | tail -n 1
  GENERATION 3  POPULATION 3
  $ { cat start; printf '%s\n' STEP 'GOTO 3' BYE; } | life -q --through 9 | tail -n 1
  GENERATION 3  POPULATION 3

--census takes a game to the plane when it is played, and not when it is only shown.

  $ { cat start; printf '%s\n' 'SET CENSUS' 'GOTO 1' 'STEP 0' 'UNSET CENSUS' 'GOTO 3' BYE; } |
  > life -q --through 9 | tail -n 1
  GENERATION 3  POPULATION 7

A size is a part of its generation too.

  $ printf '%s\n' 3,3 2,1:2,3 'EDGE dead' STEP 'SIZE 3,7' STEP 'GOTO 0' 'GOTO 1' BYE | life | tail -n 10
  GENERATION 0  POPULATION 3
  ...
  ***
  ...

  GENERATION 1  POPULATION 3
  ...*...
  ...*...
  ...*...

Forwards it is --at.

  $ printf '%s\n' 'OLD acorn' 'EDGE endless' 'GOTO 2^40' BACK 'GOTO 5206' BYE | life -q
  GENERATION 1099511627776  POPULATION 633
  GENERATION 1099511627775  POPULATION 633
  GENERATION 5206  POPULATION 633
  $ life acorn --edge endless -q --at 5206
  GENERATION 5206  POPULATION 633
  STOPPED AT GENERATION 5206.

What does not exist gets a message, and the game stays as it was.

  $ life -q
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? back
  ?BACK NEEDS A BOARD: FIRST GIVE ITS SIZE, SUCH AS 22,72.
  NUMBER OF ROWS,COLUMNS? 5,5
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? 3,2:3,4
  ? back
  ?THERE IS NO GENERATION BEFORE 0, AND THIS IS GENERATION 0: PARENT LOOKS FOR ONE.
  ? goto 3
  GENERATION 3  POPULATION 3
  READY
  ? back 4
  ?THERE IS NO GENERATION BEFORE 0, AND THIS IS GENERATION 3.
  ? goto -1
  ?EXPECTED A GENERATION FROM 0, UP TO THE LIMIT OF 2^63 - 1, FOUND "-1".
  ? goto 2^63
  ?EXPECTED A GENERATION FROM 0, UP TO THE LIMIT OF 2^63 - 1, FOUND "2^63".
  ? goto
  ?EXPECTED MORE: GOTO N.
  ? back two
  ?EXPECTED A NUMBER OF GENERATIONS, UP TO THE LIMIT OF 2^63 - 1, FOUND "two".
  ? back 3
  GENERATION 0  POPULATION 3
  READY
  ? bye
  $ printf '%s\n' 5,5 'GOTO 3' >list.txt; life list.txt
  life: list.txt:2:1: GOTO cannot be used in a list that is opened as a file
  [1]


MORE plays on where the edge is not `stop`, as CONT does.

  $ printf '%s\n' 5,5 'EDGE wrap' 'PUT glider 1,1' MORE | life -q
  GENERATION 20  POPULATION 5
  STABLE AT GENERATION 20: SAME AS GENERATION 0, PERIOD 20.
