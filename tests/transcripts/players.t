Three players, each from start to end.


A LEARNER types a glider, meets the board limit, asks why, goes back, and is told what it is.

  $ life --every 4
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? 5,6
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? 1,2 2,3 3,1 3,2 3,3
  ? 0,0
  RULE SCRIPT (RETURN FOR LIFE)?
  GENERATION 0  POPULATION 5
  .*....
  ..*...
  ***...
  ......
  ......

  GENERATION 4  POPULATION 5
  ......
  ..*...
  ...*..
  .***..
  ......

  GENERATION 8  POPULATION 5
  ......
  ......
  ...*..
  ....*.
  ..***.

  BOARD LIMIT AT GENERATION 8: A COUNTER WOULD BE BORN OFF THE BOARD.
  MORE PLAYS ON, ON THE ENDLESS PLANE.  OR TYPE EDGE WRAP OR DEAD, AND CONT.
  ANOTHER GAME? why 6,4
  ***
  ...
  ...
  6,4 IS BORN: IT HAS 3 NEIGHBOURS, AND BIRTH NEEDS 3.  BUT IT IS OFF THE BOARD.
  ANOTHER GAME? why 5,3
  ...
  .**
  ...
  5,3 DIES OF ISOLATION: IT HAS 1 NEIGHBOUR, AND SURVIVAL NEEDS 2 OR 3.
  ANOTHER GAME? back
  GENERATION 7  POPULATION 5
  ......
  ......
  ..*...
  ...**.
  ..**..

  READY
  ? more
  GENERATION 8  POPULATION 5  VIEW -7,-32:14,39
  [...]

  GENERATION 11  POPULATION 5  VIEW -7,-32:14,39
  [...]

  SPACESHIP AT GENERATION 11: SAME AS GENERATION 7, PERIOD 4, MOVED 1,1.
  ANOTHER GAME? no


A HOBBYIST pastes a gun from a forum, goes far ahead, looks, spoils it, and keeps what is left. A
gun sends out a glider every 30 generations.

  $ life -q
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? #N Gosper glider gun
  NUMBER OF ROWS,COLUMNS? x = 36, y = 9, rule = B3/S23
  ? 24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4b
  ? obo$10bo5bo7bo$11bo3bo$12b2o!
  SIZE 29,72  POPULATION 36  EDGE STOP.
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? goto 10^6
  GENERATION 59  POPULATION 53
  BOARD LIMIT AT GENERATION 59: A COUNTER WOULD BE BORN OFF THE BOARD.
  TO GET FURTHER, TYPE EDGE ENDLESS, WRAP OR DEAD, AND GOTO AGAIN.
  ANOTHER GAME? edge endless
  ANOTHER GAME? goto 10^6
  GENERATION 1000000  POPULATION 166713
  READY
  ? view all
  SHOW PRINTS THIS VIEW.
  ? show
  VIEW -49151,-458751:311296,720896  SCALE 1:16384
   -458751 -327679   -163839         1    163841    327681    491521    655361
  [...]
  ? view 11,17:20,58
  SHOW PRINTS THIS VIEW.
  ? show
  VIEW 11,17:20,58  OUT OF VIEW 166665
    17 20   25   30   35   40   45   50   55
  11 .........................**...............
  12 .........................**...............
  13 ............*....*..........**......**....
  14 ..........*.*....*..........***.....**....
  15 ..**....**.......*..........**............
  16 ..**....**...........**..**...............
  17 ........**........**..*..**...............
  18 ..........*.*.....****....................
  19 ............*.......*.....................
  20 ..........................................
  ? erase 13,53:14,54
  ERASED 4.  POPULATION 166709.
  ? cont
  GENERATION 1000080  POPULATION 166688
  SETTLED AT GENERATION 1000080: 3 STAYING, 33335 LEAVING.
  ANOTHER GAME? census
  COUNT  CODE     NAME    KIND
  33335  xq4_153  GLIDER  SPACESHIP, PERIOD 4, SPEED C/4 DIAGONAL
      2  xs4_33   BLOCK   STILL LIFE
      1  xs5_253  BOAT    STILL LIFE
  ANOTHER GAME? save spoilt.rle
  SAVED "spoilt.rle".
  ANOTHER GAME? bye
  $ life spoilt.rle -q --at 0
  GENERATION 0  POPULATION 166688
  STOPPED AT GENERATION 0.


A TEACHER prints a toad side by side, makes a GIF, and reads populations from JSON.

  $ life toad --size 6,6 --through 5 --across 6
  0       1       2       3       4       5
  ......  ......  ......  ......  ......  ......
  ......  ...*..  ......  ...*..  ......  ...*..
  ..***.  .*..*.  ..***.  .*..*.  ..***.  .*..*.
  .***..  .*..*.  .***..  .*..*.  .***..  .*..*.
  ......  ..*...  ......  ..*...  ......  ..*...
  ......  ......  ......  ......  ......  ......

  STOPPED AT GENERATION 5.
  $ life r-pentomino --edge endless --view all -q --every 50 -o r.gif && head -c 6 r.gif
  GENERATION 1103  POPULATION 116
  SETTLED AT GENERATION 1103: 19 STAYING, 6 LEAVING.
  GIF89a
  $ life r-pentomino --json -g 8 2>/dev/null | sed 's/.*"population":\([0-9]*\).*/\1/' | xargs
  5 6 7 9 8 9 12 11 18
