The commands, and what each of them refuses.

Some need a board, some need more words, and some take none.

  $ life
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? show
  ?SHOW NEEDS A BOARD: FIRST GIVE ITS SIZE, SUCH AS 22,72.
  NUMBER OF ROWS,COLUMNS? 5,6
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? erase
  ?EXPECTED MORE: ERASE ROW,COL.
  ? undo 2
  ?EXPECTED NOTHING AFTER UNDO, FOUND "2".
  ? Quit
  $ for command in 'put block 1,1' random 'erase 1,1' 'save a.rle' step
  > do echo "$command" | life -i 2>&1; done | grep -c 'NEEDS A BOARD'
  5
  $ for command in 'put block 1,1' 'erase 1,1' 'save a.rle'
  > do echo "$command" | life 2>&1; done | grep -c 'needs a board'
  3
  $ for command in BYE quit Exit; do printf '5,6 1,1\n%s\nnonsense\n' $command | life; done

HELP works at every prompt, and the question comes again.

  $ life -q
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? ?
  LIFE - [...]
  NUMBER OF ROWS,COLUMNS? 1,1
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? help lists
  LISTS - [...]
  ? 0,0
  RULE SCRIPT (RETURN FOR LIFE)? HELP OPT
  OPTIONS - [...]
  RULE SCRIPT (RETURN FOR LIFE)?
  GENERATION 0  POPULATION 0
  EXTINCT AT GENERATION 0.
  ANOTHER GAME? help *
  TOPICS.[...]
    ENDINGS [...]
    COMMANDS [...]
  ANOTHER GAME? help li
  ?THE TOPIC "li" IS AMBIGUOUS: IT MAY BE LIFE OR LIMITS.
  ANOTHER GAME? help edings
  ?UNKNOWN TOPIC "edings": DID YOU MEAN ENDINGS? HELP * LISTS THEM.
  ANOTHER GAME? no

It explains the commands too. A command's whole name wins over the start of a topic's.

  $ life help commands
  COMMANDS - [...]
    BYE, QUIT, EXIT       leave
  [...]
    PUT name [row,col] [TURN n] [FLIP] [AFTER n]
  [...]
  $ for name in rule rules quit era; do life help $name | awk 'NR == 1 { print $1 }'; done
  RULE
  RULES
  BYE,
  ERASE

CATALOG has a line for each shipped script and pattern, and is what --list prints.

  $ echo catalog | life >catalog; life --list | cmp - catalog
  $ ls "$TESTS"/../rules/*.world "$TESTS"/../rules/patterns/*.rle | sed 's,.*/,,;s/\..*//' | sort >shipped
  $ awk '/^  / { print $1 }' catalog | sort | diff shipped -

SHOW numbers the rows and columns.

  $ printf '10,12 1,1 10,11\nshow\nbye\n' | life
     1   5   10
   1 *...........
  [...]
   9 ............
  10 ..........*.

PUT adds a pattern by its top left. FLIP comes first, whichever is written first. The glider is
shown as it is, turned a quarter, flipped, and flipped and then turned.

  $ life
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? 3,15
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? put glider 1,1
  PLACED.  POPULATION 5.
  ? PUT GLIDER 1 5 TURN 1
  PLACED.  POPULATION 10.
  ? put glider (1, 9) flip
  PLACED.  POPULATION 15.
  ? put glider 1,13 turn 1 flip
  PLACED.  POPULATION 20.
  ? show
  [...]
  1 .*..*....*..**.
  2 ..*.*.*.*...*.*
  3 ***.**..***.*..
  ? bye

A failed PUT changes nothing.

  $ life
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? 2,4
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? put blinker 1
  ?EXPECTED A NAME AND A SQUARE, AS IN PUT GLIDER 2,3 TURN 1 FLIP.
  ? put blinker 1,1 turn 90
  ?TURN TAKES A NUMBER OF QUARTER TURNS: 1, 2 OR 3.
  ? put blinker 1,1 turn
  ?TURN TAKES A NUMBER OF QUARTER TURNS: 1, 2 OR 3.
  ? put blinker 3,1
  ?ROW 3 IS OFF THE BOARD: ROWS ARE 1 TO 2.
  ? put blinker 1,2 turn 1
  ?THE PATTERN DOES NOT FIT THERE: IT MEASURES 3,1 AND WOULD REACH 3,2 ON A BOARD OF 2,4.
  ? put blinkr 1,1
  ?NO FILE, SHIPPED SCRIPT OR PATTERN IS CALLED "blinkr": DID YOU MEAN "blinker"?
  ? put wireworld 1,1
  ?[...], AND THESE LAWS HAVE ONLY STATES 0 TO 1.
  ? undo
  ?THERE IS NO CHANGE TO UNDO.
  ? bye

UNDO takes back a line of cells, a PUT, an ERASE or a RANDOM at a time. An ERASE with a wrong square
erases none.

  $ life
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? 4,5
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? 1,1 1,2 1,3
  ? put block 3,4
  PLACED.  POPULATION 7.
  ? erase 1,1 1,6
  ?COLUMN 6 IS OFF THE BOARD: COLUMNS ARE 1 TO 5.
  ? erase 1,1 all
  ?EXPECTED ONLY SQUARES TO ERASE, FOUND "all".
  ? erase 1,1 2
  ?2 IS A LONE NUMBER: EXPECTED A PAIR, SUCH AS 3,4.
  ? erase 1,2 4,5
  ERASED 2.  POPULATION 5.
  ? random 101
  ?EXPECTED A PERCENTAGE FROM 0 TO 100, FOUND "101".
  ? random 100%
  SCATTERED.  POPULATION 20.
  THE EDGE IS NOW DEAD, SO THAT THE GAME CAN GO ON AT THE BORDER.
  ? undo
  TAKING BACK THE LAST RANDOM.  THE EDGE IS NOW STOP.
  UNDONE.  POPULATION 5.
  ? undo
  TAKING BACK THE LAST ERASE.
  UNDONE.  POPULATION 7.
  ? undo
  TAKING BACK THE LAST PUT.
  UNDONE.  POPULATION 3.
  ? undo
  TAKING BACK THE LAST LINE OF CELLS.
  UNDONE.  POPULATION 0.
  ? bye

Undoing a RANDOM gives back the edge that it changed. Undoing anything else leaves the edge alone,
and so does RANDOM once one has been chosen.

  $ for edits in 'random 100' 'random 100\nundo' 'edge stop\nrandom 100' '1,1\nrule B3/S23:T3,3\nundo'
  > do printf "3,3\n$edits\n" | life --at 0 -o - --format coords 2>&1 | grep EDGE; done
  EDGE dead
  EDGE stop
  EDGE stop
  EDGE wrap

RANDOM is 30 percent unless told otherwise, and draws as --random does.

  $ life --random 30 -s 9,9 --seed 1 --at 0 >board
  $ printf '9,9\nrandom\n' | life --seed 1 --at 0 | cmp - board

STEP plays a little, and asks for no rule. The generations count on, and an edit starts the search
for a repeat afresh.

  $ life
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? 3,3 2,1 2,2 2,3
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? step x
  ?EXPECTED A NUMBER OF GENERATIONS, UP TO THE LIMIT OF 2^63 - 1, FOUND "x".
  ? step
  GENERATION 0  POPULATION 3
  ...
  ***
  ...

  GENERATION 1  POPULATION 3
  .*.
  .*.
  .*.

  READY
  ? undo
  ?THERE IS NO CHANGE TO UNDO SINCE THIS GENERATION WAS PLAYED.
  ? erase 1,2
  ERASED 1.  POPULATION 2.
  ? step 5
  GENERATION 1  POPULATION 2
  ...
  .*.
  .*.

  GENERATION 2  POPULATION 0
  ...
  ...
  ...

  EXTINCT AT GENERATION 2.
  ANOTHER GAME? no

Without an edit, the search goes on across the steps.

  $ printf '8,8 1,2 2,3 3,1 3,2 3,3\nedge wrap\nstep 10\nstep 10\ncont\n' | life -q
  GENERATION 10  POPULATION 5
  GENERATION 20  POPULATION 5
  GENERATION 32  POPULATION 5
  STABLE AT GENERATION 32: SAME AS GENERATION 0, PERIOD 32.

After the board limit, a new edge lets the glider play on.

  $ life -q
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? 8,8 1,2 2,3 3,1 3,2 3,3 0,0
  RULE SCRIPT (RETURN FOR LIFE)?
  GENERATION 20  POPULATION 5
  BOARD LIMIT AT GENERATION 20: A COUNTER WOULD BE BORN OFF THE BOARD.
  MORE PLAYS ON, ON THE ENDLESS PLANE.  OR TYPE EDGE WRAP OR DEAD, AND CONT.
  ANOTHER GAME? edge warp
  ?THE EDGE IS STOP, DEAD, WRAP OR ENDLESS, NOT "warp": DID YOU MEAN "wrap"?
  ANOTHER GAME? EDGE WRAP
  ANOTHER GAME? CONT
  GENERATION 52  POPULATION 5
  STABLE AT GENERATION 52: SAME AS GENERATION 20, PERIOD 32.
  ANOTHER GAME? no

CONT also plays past --generations.

  $ printf 'old diehard\n0,0\ncont\n' | life -q -g 0
  GENERATION 0  POPULATION 7
  STOPPED AT GENERATION 0.
  GENERATION 130  POPULATION 0
  EXTINCT AT GENERATION 130.

RULE turns the counters into the live symbol, and the rule is not asked for. An electron runs down
the wire.

  $ life -g 2
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? 1,4 1,3 1,4
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? rule wireworld
  A CELL IS "#"; FOR ANOTHER SYMBOL, TYPE ROW,COLUMN,SYMBOL.
  THE SYMBOLS ARE ".@~#", OR BY NAME "empty" "head" "tail" "wire" "live".
  ? 1,1,tail 1,2,head
  ? rule life
  ?"~" IS STATE 2, AND THESE LAWS HAVE ONLY STATES 0 TO 1.
  ? 0,0
  GENERATION 0  POPULATION 4
  ~@##

  GENERATION 1  POPULATION 4
  #~@#

  GENERATION 2  POPULATION 4
  ##~@

  STOPPED AT GENERATION 2.
  ANOTHER GAME? no

Laws, edge and size must agree.

  $ cat void.world
  world 1 1 '.' 1 '.'
  rules count end
  $ life
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? edge stop
  NUMBER OF ROWS,COLUMNS? rule B0/S
  ?THESE LAWS FILL AN EMPTY BOARD, SO THE EDGE CANNOT BE STOP: CHOOSE DEAD OR WRAP.
  NUMBER OF ROWS,COLUMNS? rule B3/S23:T8,9
  NUMBER OF ROWS,COLUMNS? 5,6 1,1
  WARNING: THE RULE'S SUFFIX ASKS FOR A BOARD OF 9,8: THIS ONE STAYS 5,6.
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? rule void
  ?THESE LAWS HAVE NO LIVE SYMBOL FOR A COUNTER TO BE.
  ? undo
  TAKING BACK THE LAST LINE OF CELLS.
  UNDONE.  POPULATION 0.
  ? rule void
  ? 1,1
  ?THESE LAWS HAVE NO LIVE SYMBOL TO PLACE.
  ? random
  ?THESE LAWS HAVE NO LIVE SYMBOL TO PLACE.
  ? bye

SAVE asks before it replaces a file, and OLD brings the game back. A file's name keeps its case and
its spaces. A failed OLD changes nothing, and one that succeeds can be undone.

  $ life
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? 2,3 1,1
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? edge wrap
  ? save My Game 2.rle
  SAVED "My Game 2.rle".
  ? 1,2
  ? save "My Game 2.rle"
  "My Game 2.rle" EXISTS.  REPLACE IT? yes
  SAVED "My Game 2.rle".
  ? 1,3
  ? save My Game 2.rle
  "My Game 2.rle" EXISTS.  REPLACE IT? no
  NOT SAVED.
  ? save game.doc
  ?"game.doc" NAMES NO FORMAT[...]
  ? old nowhere/game.rle
  ?CANNOT OPEN "nowhere/game.rle"[...]
  ? old My Game 2.rle
  SIZE 2,3  POPULATION 2  EDGE WRAP.
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? undo
  TAKING BACK OLD, AND THE LAWS THAT IT BROUGHT.
  UNDONE.  POPULATION 3.
  ? new
  NUMBER OF ROWS,COLUMNS? old block
  SIZE 22,72  POPULATION 4  EDGE STOP.
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? undo
  TAKING BACK OLD, AND THE LAWS THAT IT BROUGHT.
  NUMBER OF ROWS,COLUMNS? bye

In a pipe SAVE replaces nothing. "~/" is the home folder, and a name has its limits.

  $ printf '2,3\nsave My Game 2.rle\n' | life
  life: <stdin>:2:1: "My Game 2.rle" exists, and SAVE in a pipe replaces no file: use "--output"
  [1]
  $ mkdir home; printf '2,3\nsave ~/a.txt\nbye\n' | HOME=$PWD/home life; ls home
  a.txt
  $ printf 'old %05000d\n' 0 | life
  life: <stdin>:1:5: "000[...]..." is no name for a file: the limit is 4095 bytes, and no NUL
  [1]

NEW goes back to the laws and the edge of the command line.

  $ printf 'rule maze\nedge dead\nnew\n3,3\nsave new.txt\nbye\n' | life -i -r B2/S -e wrap 2>/dev/null
  $ cat new.txt | sed 3q
  3,3
  RULE B2/S
  EDGE wrap

What follows the rule line happens after the game. A file has no such time, so it is refused there
rather than done before.

  $ printf '3,3\n2,2\n0,0\nNO\nERASE 2,2\n' >late.txt; life late.txt
  life: late.txt:5:1: ERASE comes after the game, where a file ends: pipe the list in
  [1]

With few columns SHOW numbers each, and with --wide the numbers keep above them.

  $ printf '1,4 1,3\nshow\nbye\n' | life
    1234
  1 ..*.
  $ printf '1,11 1,10\nshow\nbye\n' | life --wide
    1       5        10
  1 . . . . . . . . . * .

RULE answers the rule prompt too. Under B/S every counter dies at once.

  $ printf '3,3\n2,2 2,3 3,2 3,3\n0,0\nRULE B/S\n' | life -q
  GENERATION 1  POPULATION 0
  EXTINCT AT GENERATION 1.

UNDO cannot bring back a symbol that the present laws do not have.

  $ printf '3,3\nRULE wireworld\n2,2\nERASE 2,2\nRULE life\nUNDO\n' | life
  life: <stdin>:6:1: there is no change to undo
  [1]

A game that UNDO brings back from under OLD goes on from its own generation, though that is past
--at. The glider's period is 32.

  $ printf '8,8\nEDGE WRAP\n1,2 2,3 3,1 3,2 3,3\n0,0\n\nCONT\nOLD block\nUNDO\nSTEP\n' |
  > life -i -q --at 2 2>/dev/null
  GENERATION 2  POPULATION 5
  STOPPED AT GENERATION 2.
  GENERATION 34  POPULATION 5
  STABLE AT GENERATION 34: SAME AS GENERATION 2, PERIOD 32.
  GENERATION 35  POPULATION 5

Being stopped, or a command that is refused, does not start the search for a repeat afresh.

  $ printf '3,3\n2,1 2,2 2,3\n0,0\nNO\nCONT\n' | life -q -g 1 | tail -n 1
  STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.
  $ printf '3,4\nRULE wireworld\n1,2,tail 1,3,head 2,4 3,3 3,2 2,1\nSTEP 3\nRULE life\nCONT\n' |
  > life -i -q 2>/dev/null | tail -n 1
  STABLE AT GENERATION 6: SAME AS GENERATION 0, PERIOD 6.

A game that ended at generation 0 can still be undone.

  $ printf '5,6\n3,3\n1,2 1,3 1,4\n0,0\nNO\nUNDO\nCONT\n' | life -q
  GENERATION 0  POPULATION 4
  BOARD LIMIT AT GENERATION 0: A COUNTER WOULD BE BORN OFF THE BOARD.
  GENERATION 1  POPULATION 0
  EXTINCT AT GENERATION 1.

A BARE RULE says what the laws are, and what it takes. In a list it is an error, since the rule may
have been lost.

  $ echo "world 1 1 '.' 3 '.' '*' '+' rules count state '*' to '+' if '+' may 1 end end" >own.world
  $ printf '%s\n' 3,3 0,0 RULE NEW 'RULE 23/36' RULE 'RULE maze' RULE 'RULE own' RULE | life -i 2>&1 | grep -e NOW -e TAKES | uniq
  THE LAWS ARE NOW "B3/S23" (LIFE).
  RULE TAKES A STRING SUCH AS B36/S23, A SHIPPED NAME OR A FILE'S PATH.
  THE LAWS ARE NOW "B36/S23".
  [...]NOW "B3/S12345".
  [...]NOW THOSE OF A SCRIPT WITH 3 SYMBOLS.
  RULE TAKES [...]
  $ printf '3,3\nRULE\n' | life -r wireworld
  life: <stdin>:2:1: the laws are now "wireworld", and RULE takes a string such as B36/S23, a shipped name or a file's path
  [1]

A NEAREST NAME is offered only for a slip of the finger, or a name cut short.

  $ for word in shwo sho eras catlaog cat frob zebra x; do printf '3,3\n%s\n' $word | life 2>&1 | sed 's/.*found //'; done
  "shwo": did you mean SHOW?
  "sho": did you mean SHOW?
  "eras": did you mean ERASE?
  "catlaog": did you mean CATALOG?
  "cat": did you mean CATALOG?
  "frob"
  "zebra"
  "x"
  $ for arguments in '-e round' '--format jpeg' --zebra zebra '-r zebra' 'help zebra'; do life $arguments; done
  life: --edge: the edge is [...], not "round"
  life: --format: the format is [...], not "jpeg"
  life: unknown option "--zebra". See life --help
  life: no file, shipped script or pattern is called "zebra": see CATALOG or "--list"
  life: --rule: no rule or script is called "zebra", and no rule file with that name is in "." or "/usr/share/golly/Rules"
  life: unknown topic "zebra". HELP * lists them
  [2]
