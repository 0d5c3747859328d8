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

The prompts go to the standard error, and the game alone to the standard output.

  $ printf '1,2\n1,1\n0,0\n\nno\n' | life -i 2>/dev/null
  GENERATION 0  POPULATION 1
  *.

  GENERATION 1  POPULATION 0
  ..

  EXTINCT AT GENERATION 1.

Every wrong size gets one line, and the question again. Nobody types titles, so none is skipped.

  $ life
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS?
  NUMBER OF ROWS,COLUMNS? 5
  ?5 IS A LONE NUMBER: EXPECTED A PAIR, SUCH AS 3,4.
  NUMBER OF ROWS,COLUMNS? 0,0
  ?A BOARD NEEDS AT LEAST 1 ROW AND 1 COLUMN.
  NUMBER OF ROWS,COLUMNS? 5,-6
  ?A BOARD NEEDS AT LEAST 1 ROW AND 1 COLUMN.
  NUMBER OF ROWS,COLUMNS? 1000001,1
  ?TOO MANY ROWS: THE LIMIT IS 1000000.
  NUMBER OF ROWS,COLUMNS? 1,99999999999999999999999
  ?TOO MANY COLUMNS: THE LIMIT IS 1000000.
  NUMBER OF ROWS,COLUMNS? 65536,65537
  ?65536 ROWS BY 65537 COLUMNS IS TOO MANY SQUARES: THE LIMIT IS 2^32 = 4294967296.
  NUMBER OF ROWS,COLUMNS? 5,6 please
  ?EXPECTED NOTHING AFTER THE SIZE, FOUND "please".
  NUMBER OF ROWS,COLUMNS? hlep
  ?EXPECTED THE SIZE, SUCH AS 5,6, FOUND "hlep": DID YOU MEAN HELP?
  NUMBER OF ROWS,COLUMNS? =5,6
  ?EXPECTED THE SIZE, SUCH AS 5,6, FOUND "=5,6".
  NUMBER OF ROWS,COLUMNS? 5 by 6
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? bye

Before the size, the habits of the 1970s do no harm: RUN does nothing, and YES or NO asks for the
directions or not.

  $ life
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? RUN
  NUMBER OF ROWS,COLUMNS? runnh
  NUMBER OF ROWS,COLUMNS? No
  NUMBER OF ROWS,COLUMNS? yes
  LIFE - [...]
  NUMBER OF ROWS,COLUMNS? bye

A wrong cell costs only itself, and keeps 0,0 from ending the list. A line that is unclear is not
acted on at all.

  $ life -q
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? 3,4
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? 1,1 4,1 1,5 1,2 0,0
  ?ROW 4 IS OFF THE BOARD: ROWS ARE 1 TO 3.
  OF THAT LINE'S CELLS, 2 KEPT AND 2 LEFT OUT.
  ? 3,3 3
  ?3 IS A LONE NUMBER: EXPECTED A PAIR, SUCH AS 3,4.
  ? 3,3 0,0 3,4
  ?0,0 HAS ENDED THE LIST, SO NO CELL CAN FOLLOW: SQUARES COUNT FROM 1.
  ? shwo
  ?EXPECTED A CELL, SUCH AS 3,4, OR 0,0, FOUND "shwo": DID YOU MEAN SHOW?
  ?
  ? show
    1234
  1 **..
  2 ....
  3 ....
  ? bye

The rule prompt comes again until it has a rule. Under Seeds, two counters side by side both die,
and four are born.

  $ life -l -g 1
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? 3,4
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? 2,2 2,3 0,0
  RULE SCRIPT (RETURN FOR LIFE)? 1,1
  ?0,0 HAS ENDED THE LIST, SO NO CELL CAN FOLLOW: SQUARES COUNT FROM 1.
  RULE SCRIPT (RETURN FOR LIFE)? yes
  ?TYPE THE SCRIPT'S NAME, OR JUST PRESS RETURN FOR LIFE.
  RULE SCRIPT (RETURN FOR LIFE)? sedes
  ?NO RULE OR SCRIPT IS CALLED "sedes": DID YOU MEAN "seeds"?
  RULE SCRIPT (RETURN FOR LIFE)? catalgo
  ?NO RULE OR SCRIPT IS CALLED "catalgo": DID YOU MEAN "CATALOG"?
  RULE SCRIPT (RETURN FOR LIFE)? SEEDS
  GENERATION 1  POPULATION 4
  .**.
  ....
  .**.

  [...]
  ANOTHER GAME? n

Another game starts afresh, under Life, and NO at the rule prompt is Life too. A rule string may
start with a digit.

  $ life -q
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? 3,3 2,2 0,0
  RULE SCRIPT (RETURN FOR LIFE)? 0/3
  GENERATION 1  POPULATION 1
  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.
  ANOTHER GAME?
  ANOTHER GAME? quti
  ?EXPECTED YES OR NO, FOUND "quti": DID YOU MEAN QUIT?
  ANOTHER GAME? Y
  NUMBER OF ROWS,COLUMNS? 3,3
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? 2,2
  ? run
  RULE SCRIPT (RETURN FOR LIFE)? no
  GENERATION 1  POPULATION 0
  EXTINCT AT GENERATION 1.
  ANOTHER GAME? NO

Cells can revive a board after its ending. A wrong one leaves the question standing.

  $ life -q
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? 4,4 2,2 0,0
  RULE SCRIPT (RETURN FOR LIFE)?
  GENERATION 1  POPULATION 0
  EXTINCT AT GENERATION 1.
  ANOTHER GAME? 9,9
  ?ROW 9 IS OFF THE BOARD: ROWS ARE 1 TO 4.
  FOR A NEW GAME OF THAT SIZE, TYPE NEW AND THEN 9,9.
  ANOTHER GAME? 2,2 2,3 3,2 3,3
  ADDED TO THIS BOARD.  CONT PLAYS ON, AND NEW STARTS AGAIN.
  READY
  ? cont
  GENERATION 2  POPULATION 4
  STABLE AT GENERATION 2: SAME AS GENERATION 1, PERIOD 1.
  ANOTHER GAME? no

With counters placed, a script gives the laws alone. With none, its whole world is played. The
".world" may be left off, and a script with an error changes nothing.

  $ cat still.world
  world 3 2 '-' 2 '-' '#'
  rules count end
  setup cell '#' 2 1 end
  $ cat broken.world
  world 3 2 '-' 2 '-' '#'
  rules count state dry
  $ life -l
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? 1,2 1,1 0,0
  RULE SCRIPT (RETURN FOR LIFE)? broken
  ?broken.world:2:19: [...]
  RULE SCRIPT (RETURN FOR LIFE)? still
  WARNING: COUNTERS WERE PLACED, SO THE SCRIPT GIVES ONLY THE LAWS: ITS SIZE AND SETUP ARE NOT USED.
  GENERATION 1  POPULATION 1
  #-

  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.
  ANOTHER GAME? yes
  NUMBER OF ROWS,COLUMNS? 1,2 0,0
  RULE SCRIPT (RETURN FOR LIFE)? ./still.world
  WARNING: NO COUNTERS WERE PLACED, SO THE SCRIPT'S OWN BOARD IS PLAYED: 2,3, NOT 1,2.
  THIS GAME COMES WITH THE EDGE WRAP: OPPOSITE SIDES ARE JOINED.
  GENERATION 1  POPULATION 1
  ---
  --#

  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.
  ANOTHER GAME? no

What the command line has settled is not asked.

  $ life -q --size 3,3 --rule B/S0
  LIFE.  TYPE HELP FOR DIRECTIONS.
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? 2,2
  ? 0,0
  GENERATION 1  POPULATION 1
  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.
  ANOTHER GAME? yes
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? bye

With a FILE, the dialogue starts among its cells.

  $ life block -q
  LIFE.  TYPE HELP FOR DIRECTIONS.
  SIZE 22,72  POPULATION 4  EDGE STOP.
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? 1,1 0,0
  GENERATION 2  POPULATION 4
  STABLE AT GENERATION 2: SAME AS GENERATION 1, PERIOD 1.
  ANOTHER GAME? no

The end of the input leaves the program, but among the cells it is 0,0.

  $ life -i </dev/null
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS?
  $ printf '3,3 2,2\n' | life -i -q 2>/dev/null
  GENERATION 1  POPULATION 0
  EXTINCT AT GENERATION 1.
  $ printf '3,3 2,2 0,0\n' | life -i -q 2>/dev/null

Answers from a pipe cannot learn from being refused, so a dialogue with them is given up.

  $ awk 'BEGIN { while (n++ < 100) print 5 }' | life -i
  [...]
  ?GIVING UP AT THE LIMIT OF 100 BAD ANSWERS IN A ROW.
  [1]
  $ awk 'BEGIN { while (n++ < 99) print 5 }' | life -i 2>/dev/null

What is typed never reaches the terminal raw, in the echo or in the message.

  $ printf '\033[2J\n' | life -i
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? \x1b[2J
  ?EXPECTED THE SIZE, SUCH AS 5,6, FOUND "\x1b[2J".
  NUMBER OF ROWS,COLUMNS?
