The dialogue, as a player at a terminal meets it.

A blinker, with one slip on the way.

  $ life
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? 5,6
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? 3,2
  ? 3,3
  ? 3,9
  ?COLUMN 9 IS OFF THE BOARD: COLUMNS ARE 1 TO 6.
  ? 3,4
  ? 0,0
  RULE SCRIPT (RETURN FOR LIFE)?
  GENERATION 0  POPULATION 3
  ......
  ......
  .***..
  ......
  ......

  GENERATION 1  POPULATION 3
  ......
  ..*...
  ..*...
  ..*...
  ......

  GENERATION 2  POPULATION 3
  ......
  ......
  .***..
  ......
  ......

  STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.
  ANOTHER GAME? no

In a pipe the same slip ends the run, and no game is printed.

  $ printf '5,6\n3,2\n3,9\n' | life
  life: <stdin>:3:3: column 9 is off the board[...]
  [1]
