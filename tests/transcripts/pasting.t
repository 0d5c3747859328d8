Pasting a pattern where the size or cells are due.


AT THE SIZE it acts as OLD does, with the pattern's own laws.

  $ life -q -g 12
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? #C A replicator
  NUMBER OF ROWS,COLUMNS? x = 5, y = 5, rule = B36/S23
  ? 2b3o$bo2bo$o3bo$o2bo$
  ? 3o!
  SIZE 25,72  POPULATION 12  EDGE STOP.
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? 0,0
  GENERATION 12  POPULATION 24
  STOPPED AT GENERATION 12.
  ANOTHER GAME? no


AMONG THE CELLS it is centred, as one step to undo.

  $ life
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? 5,7
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? 1,1
  ? bo$2bo$3o!
  PASTED.  POPULATION 6.
  ? list
  1,1 2,4 3,5 4,3 4,4 4,5
  ? undo
  TAKING BACK THE LAST PASTE.
  UNDONE.  POPULATION 1.
  ? list
  1,1
  ? bye

A picture ends at the first line that is no row. Its empty lines are rows, and it may have comments.
A forum's fences, indentation and line ends make no difference.

  $ paste() { printf "7,7\n$1\nLIST\nBYE\n" | life; }
  > paste '.O.\n..O\nOOO'
  > paste '  .*\r\n  ..*\r\n!a remark\r\n  ***\r'
  > paste '[code]\nx = 3, y = 3\nbo$2bo$\n#C a remark\n3o!\n[/code]'
  > paste '```rle\nx = 3, y = 3, rule = B3/S23\nbo$2bo$3o! as a rule\n```'
  > paste 'OO\n\nOO\n1,1'
  3,4 4,5 5,3 5,4 5,5
  3,4 4,5 5,3 5,4 5,5
  3,4 4,5 5,3 5,4 5,5
  3,4 4,5 5,3 5,4 5,5
  1,1 3,3 3,4 5,3 5,4

A picture as large as the board stays as it was drawn.

  $ printf '%s\n' 3,4 OO.. OO.. .... LIST BYE | life
  1,1 1,2 2,1 2,2

It may be in a list file, and in a dialogue at the rule prompt.

  $ printf '%s\n' 5,7 'bo$2bo$3o!' 1,1 0,0 >list.txt; life list.txt --at 0
  GENERATION 0  POPULATION 6
  *......
  ...*...
  ....*..
  ..***..
  .......

  STOPPED AT GENERATION 0.
  $ life -q
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? 4,4
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? 0,0
  RULE SCRIPT (RETURN FOR LIFE)? 2o$2o!
  PASTED.  POPULATION 4.
  RULE SCRIPT (RETURN FOR LIFE)?
  GENERATION 1  POPULATION 4
  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.
  ANOTHER GAME? no

Only the counters are taken. If they come with other laws, that is told.

  $ printf '%s\n' 5,5 'x = 3, y = 1 rule = B36/S23' '3o!' LIST BYE | life
  life: <stdin>:2:1: warning: only the counters are pasted: for their own laws, give RULE "B36/S23"
  3,2 3,3 3,4
  $ printf '%s\n' 5,5 'RULE B36/S23' 'x = 3, y = 1' '3o! by any rule' LIST BYE | life
  3,2 3,3 3,4


A BROKEN PASTE gets one message, and changes nothing.

  $ life
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? 5,5
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? 1,1
  ? x = 3, y = 3
  ? bo$2bo$
  ? list
  ?THE PASTED RLE IS CUT SHORT: IT HAS NO "!" AT ITS END.
  1,1
  ? x = 3, y = 3
  ? bo$2b?$
  ? 3o!
  ?paste:2:6: EXPECTED A COUNT, A STATE'S LETTER, "$" OR "!", FOUND "?$".
  ? 9o!
  ?THE PATTERN MEASURES 1,9, AND THE BOARD ONLY 5,5: FIRST MAKE ROOM, AS WITH SIZE 21,29.
  ? .#.
  ? ..#
  ? ###
  ? list
  ?A PASTED PICTURE HAS ONLY "." AND "O" OR "*", WITH NO BLANKS: SAVE ANY OTHER IN A FILE, AND PUT THAT.
  1,1
  ? . O .
  ? O O O
  ? list
  ?A PASTED PICTURE HAS ONLY "." AND "O" OR "*", WITH NO BLANKS: SAVE ANY OTHER IN A FILE, AND PUT THAT.
  1,1
  ? bye

A comment stays one, even with a whole pattern in it.

  $ life --size 5,5
  LIFE.  TYPE HELP FOR DIRECTIONS.
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? #N Blinker x = 3, y = 1 3o!
  WARNING: THIS LINE IS A COMMENT: TO PASTE THE PATTERN IN IT, START AT ITS "x =".
  ? bye

A stray mark in a list is no pattern.

  $ for stray in ... '*' '...
  > # and so on'; do printf '%s\n' 5,5 1,1 "$stray" 2,2 0,0 >stray.txt; life --check stray.txt; done
  life: stray.txt:3:1: expected a cell, or a picture with counters in it, found "..."
  life: stray.txt:3:1: expected a cell, or a picture with counters in it, found "*"
  life: stray.txt:3:1: expected a cell, or a picture with counters in it, found "..."
  [1]
