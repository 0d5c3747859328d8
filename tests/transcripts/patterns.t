Pattern files, with the habits of real ones. A file is read right, or refused with the cause.

`sh show ROWS,COLUMNS ...` prints the pattern on its input, centred on a board of that size, and
`sh board ...` prints it on its own board. `sh header` prints the rule that it was read with.

  $ cat board
  life --at 0 "$@" | sed -e '/^GENERATION/d' -e '/^$/d' -e '/ AT GENERATION/d'
  $ cat show
  sh board --size "$@"
  $ cat header
  life --at 0 -o - "$@" 2>/dev/null | sed -n 's/^x = .*rule = //p'

RLE

  $ cat glider.rle
  #N Glider
  #O Richard Guy
  #C A comment.
  #c And another.

  x = 3, y = 3, rule = B3/S23
  bob$2bo$3o!
  $ sh show 3,3 glider.rle
  .*.
  ..*
  ***

The content tells the format, and the name does not. ".rle" may be left off.

  $ cp glider.rle ship.lif; cp glider.rle ship.rle; sh show 3,3 ship.lif; sh show 3,3 ship
  .*.
  ..*
  ***
  .*.
  ..*
  ***

The header may have any spacing, other keys, or no rule. "#r" gives a rule too.

  $ for header in 'x=1,y=1,rule=B36/S23' '  X  =  1 ,  Y = 1 , Rule = b36/s23 ,' \
  >     'x = 1 y = 1 rule = 23/36' 'x = 1, y = 1, h = 2, rule = B36/S23, fps = 10' \
  >     '#r 23/36\nx = 1, y = 1' '#r 23/36\nx = 1, y = 1, rule =' '#rule B36/S23'
  > do printf "$header\no!" | sh header; done | paste -s -d ' ' -
  B36/S23 B36/S23 B36/S23 B36/S23 B36/S23 B36/S23 B36/S23
  $ printf 'x = 1, y = 1\no!' | sh header
  B3/S23

In old files "#P" and "#R" give a position.

  $ printf '#P 5 5\n#R -1 -1\nx = 2, y = 1\n2o!' | sh show 1,2
  **

There may be no header at all.

  $ echo '4o!' | sh show 1,4
  ****

The body may be indented, spaced, and broken anywhere, even inside a count.

  $ printf 'x = 12, y = 2\n  o b 2o $\n\n#C between\n\t1\n2\no !' | sh show 2,12
  *.**........
  ************

The stated size may be wrong either way: the cells decide.

  $ printf 'x = 1, y = 1\n3o$o!' | sh show 2,3
  ***
  *..
  $ printf 'x = 50, y = 50\n2o!' | sh show 1,2
  **

A count before "$" skips rows.

  $ printf 'x = 1, y = 4\no3$o!' | sh show 4,1
  *
  .
  .
  *

A leading "$", a count left dangling before "!", no "!", and prose after it.

  $ for body in '$o$bo!' 'o$bo3!' 'o$bo' 'o$bo! by Bob\nx = 3, y = 3\n3o$ and more'
  > do printf "x = 2, y = 2\n$body" | sh show 2,2 | paste -s -d / -; done
  *./.*
  *./.*
  *./.*
  life: <stdin>:3:1: warning: a second pattern starts here, and is not played: "--each" plays them all
  *./.*

Runs and rows may be long.

  $ printf '200o70b130o$399bo!' | sh show 2,400 | awk '{ print index($0, "."), index($0, ".*"), gsub(/\*/, "") }'
  201 270 330
  1 399 1

With two states, "b" and "." are empty and any other letter is a counter. A capital "B" looks as
if it meant something else, so it gets a warning.

  $ printf 'x = 8, y = 2\nxb.2yAzq$2kbw!' | sh show 2,8
  *..*****
  **.*....
  $ printf 'x = 3, y = 1\nBoB!' | sh show 1,3
  life: <stdin>:2:1: warning: "B" is read as a counter: with two states, only "b" is empty
  ***

With more, "o" is state 1, "A" to "X" are 1 to 24, "pA" is 25, and "qO" is 63.

  $ printf 'x = 10, y = 1, rule = /2/64\noA.bBXpA2pXqO!' | sh show 1,10
  **..awxUU9

LifeHistory is read as Life.

  $ printf 'x = 5, y = 1, rule = LifeHistory\nABCDE!' | sh show 1,5
  life: <stdin>:1:22: warning: LifeHistory is read as Life: its odd states are the counters
  *.*.*

"--rule" replaces the laws. Counters become the live symbol, and numbered states keep their number,
also where the file's own rule is unknown here.

  $ printf '2o!' | sh show 1,2 -r wireworld
  ##
  $ printf 'x = 3, y = 1\nABC!' | sh show 1,3 -r wireworld
  @~#
  $ printf 'x = 3, y = 1, rule = Langtons-Loops\nABC!' | sh show 1,3 -r wireworld
  life: <stdin>:1:22: warning: the rule "Langtons-Loops" is not looked for: the states are read as those of "--rule"
  @~#

A rule named in a file is never a path.

  $ echo "world 1 1 '.' 2 '.' '*' rules count end" >mine.world
  $ printf 'x = 1, y = 1, rule = mine.world\no!' | life
  life: <stdin>:1:22: unknown rule "mine.world": it is no rule string or well-known name, and no rule file [...]
  [1]

Prose is never read as cells.

  $ echo 'hello world' | life
  life: [...]
  [1]
  $ printf 'x = 3, y = 1\nhello world\n' | life
  life: <stdin>:2:1: expected runs of cells, or "!" before prose, found "hello world"
  [1]
  $ printf 'x = 3, y = 1\n3o\nby Bob\n' | life
  life: <stdin>:3:1: expected runs of cells, or "!" before prose, found "by Bob"
  [1]
  $ printf 'x = 3, y = 1\n3o\nworth $5 today\n' | life
  life: <stdin>:3:1: expected runs of cells, or "!" before prose, found "worth $5 today"
  [1]

A file that was cut short does not pass for a whole one.

  $ printf 'x = 3, y = 3\nbo$2bo$3' | life
  life: <stdin>:2:1: the file is cut short: it ends with a count, and no "!"
  [1]
  $ printf 'x = 3, y = 3\nbo$2bo' | life --check
  life: <stdin>:2:1: warning: the file may be cut short: it has no "!", and 2 of its 3 rows
  $ printf 'x = 3, y = 3\n' | life --check
  life: <stdin>:1:1: warning: the file may be cut short: it has no "!", and 0 of its 3 rows

Other faults in the header and the body.

  $ printf 'x = three, y = 3\no!' | life
  life: <stdin>:1:5: expected a size from 0 to 10^18 for "x", found "three"
  [1]
  $ printf 'x = 3, y = -3\no!' | life
  life: <stdin>:1:12: expected a size from 0 to 10^18 for "y", found "-3"
  [1]
  $ printf '#CXRLE Pos=1\nx = 1, y = 1\no!' | life
  life: <stdin>:1:13: expected a whole number, for x and then y, found nothing
  [1]
  $ printf 'x = 3, y = 1\no*o!' | life
  life: <stdin>:2:2: expected a count, a state's letter, "$" or "!", found "*o!"
  [1]
  $ printf 'x = 3, y = 1\n0o!' | life
  life: <stdin>:2:1: a run cannot have a count of 0
  [1]
  $ printf 'x = 3, y = 1\n1 2o!' | life
  life: <stdin>:2:3: a space cuts this count in two
  [1]
  $ printf 'x = 3, y = 1\n18446744073709551617o!' | life
  life: <stdin>:2:2: this count is too large: the limit is 10^18
  [1]
  $ printf 'x = 3, y = 1\no1000000$o!' | life -e dead
  life: <stdin>:2:1: too many rows: the limit is 1000000
  [1]
  $ printf 'x = 3, y = 1, rule = WireWorld\nABD!' | life
  life: <stdin>:2:3: the rule has no state 4: its states are 0 to 3
  [1]
  $ printf 'x = 3, y = 1, rule = WireWorld\nApo!' | life
  life: <stdin>:2:2: expected a count, a state's letter, "$" or "!", found "po!"
  [1]
  $ printf 'x = 3, y = 1\n3o\n#r 23/36\n!' | life
  life: <stdin>:3:1: the rule must come before the cells
  [1]

PLAINTEXT

Comments or none, either mark, and ragged rows.

  $ printf '!Name: Glider\n!\n.O\n..O\nOOO\n' | sh show 3,3
  .*.
  ..*
  ***
  $ printf '*\n.O*...\n' | sh show 2,3
  *..
  .**

An empty line is a row.

  $ printf '!c\nO\n\nO\n' | sh show 3,1
  *
  .
  *

The picture may be indented as a whole, but spaces are not squares.

  $ printf '  O.\n  .O\n' | sh show 2,2
  *.
  .*
  $ printf 'OO\n O\n' | life
  life: <stdin>:2:2: this row is not indented like the one before: write "." for an empty square
  [1]
  $ printf 'O . O\n' | life
  life: <stdin>:1:2: expected ".", "O" or "*" in a row, found " . O"
  [1]

Other marks are refused, even one that could start a comment, unless the picture is a grid.

  $ printf '.X\n..X\n' | life
  life: <stdin>:1:2: expected ".", "O" or "*" in a row, found "X": a grid may have that mark, if its rows are of one length
  [1]
  $ printf '..\n##.\n' | life
  life: <stdin>:2:1: expected ".", "O" or "*" in a row, found "##.": a grid may [...]
  [1]
  $ printf 'OOO\nthe end\n' | life
  life: <stdin>:2:1: expected ".", "O" or "*" in a row, found "the end"
  [1]

LIFE 1.05

Blocks are placed by "#P x y". An empty line is not a row.

  $ cat blocks.lif
  #Life 1.05
  #D Two blocks of cells.
  #N
  #P -2 -1
  **

  *
  #P 1 0
  .*
  *
  $ sh show 3,5 blocks.lif; sh header blocks.lif
  **...
  *...*
  ...*.
  B3/S23

The first line may be missing, "#P" may be bare, and "#R" gives survival first.

  $ printf '#P\n*\n\n.*\n' | sh show 2,2
  *.
  .*
  $ for rule in '#R 23/36' '#R23/36'; do printf '#Life 1.05\n%s\n#P 0 0\n*\n' "$rule" | sh header; done
  B36/S23
  B36/S23
  $ printf '#Life 1.05\n#P left\n*\n' | life
  life: <stdin>:2:4: expected a whole number, for x and then y, found "left"
  [1]

LIFE 1.06

The column comes first, and may be negative. "0 0" is a cell, and ends nothing.

  $ printf '#Life 1.06\n0 0\n1 0\n-1 0\n' | sh show 1,3
  ***
  $ printf '#Life 1.06\n#D Far away.\n\n-5000000000 7\n-4999999998\t8\n-5000000000 7\n' | sh show 2,3
  *..
  ..*
  $ printf '#Life 1.06\n0 0\n1\n' | life
  life: <stdin>:3:2: expected a whole number, for x and then y, found nothing
  [1]
  $ printf '#Life 1.06\n0.5 0\n' | life
  life: <stdin>:2:1: expected a whole number, for x and then y, found "0.5 0"
  [1]
  $ printf '#Life 1.06\n0 0 1\n' | life
  life: <stdin>:2:5: expected nothing after x and y, found "1"
  [1]
  $ printf '#Life 1.06\n0 99999999999999999999\n' | life
  life: <stdin>:2:3: the coordinate 99999999999999999999 is too large: the limit is 10^18
  [1]
  $ printf '#Life 1.06\n0 0\n1000000 0\n' | life -e dead
  life: <stdin>:3:1: too many columns: the limit is 1000000
  [1]

STARS AND SPACES, as the BASIC game of 1978 took them. A dot may stand for a first space, and DONE
ends the picture.

  $ for text in ' *\n  *\n***' '.*\n. *\n***\nDONE' '   *\n    *   \n  ***\ndone\n\n'; do
  >     printf "$text" | life --at 0 -o - --format cells 2>/dev/null | paste -s -d ' ' -; done | uniq
  .O ..O OOO
  $ printf '* *\n\n *\n' | life --at 0 -o - --format cells 2>/dev/null | paste -s -d ' ' -
  O.O . .O
  $ printf '* *\nDONE\n**\n' | life
  life: <stdin>:3:1: expected nothing after DONE, found "**"
  [1]

FORMATS THAT ARE REFUSED BY NAME

  $ printf '#Life 1.07\n0 0\n' | life
  life: <stdin>:1:7: expected Life 1.05 or 1.06, found version "1.07"
  [1]
  $ for start in GIF89a '\377\330\377\340' '\3757zXZ\000' 'BZh91AY' '\001\002' '!name\n3k2h@!' '3.2O\n2O' '.O\n3.O'; do
  >     printf "$start\n" | life; done
  life: <stdin>: this is a GIF picture: "giftopnm" makes a PBM bitmap of it
  life: <stdin>: this is a JPEG picture: "jpegtopnm" makes a PBM bitmap of it
  life: <stdin>: this is xz data: pipe it through "xzcat"
  life: <stdin>: this is bzip2 data: pipe it through "bzcat"
  life: <stdin>: this is not a text file
  life: <stdin>:2:1: this is a dblife picture: have Golly save it as RLE
  life: <stdin>:1:1: this is a dblife picture: have Golly save it as RLE
  life: <stdin>:2:1: expected ".", "O" or "*" in a row, found "3.O": a dblife picture, with counts, is not supported
  [1]
  $ printf 'PK\003\004\024\000' | life
  life: <stdin>: this is a zip archive or a workbook: unpack it, or save it as text
  [1]

A comment is never taken for a line of a dblife picture, so this save opens again.

  $ printf '#Life 1.05\n#D @!\n#P\n***\n' | life - --at 0 -q --format cells -o - 2>/dev/null | tee marks.cells | grep @
  !@!
  $ life marks.cells --at 0 -q
  GENERATION 0  POPULATION 3
  STOPPED AT GENERATION 0.

THE BOARD

The counters are centred, with a spare row or column below and to the right. Empty rows and columns
round them do not count.

  $ printf '...\n...O\n' | sh show 2,4
  .*..
  ....

But a picture with rows of one length stays as it was drawn, on a board of just its size.

  $ printf '!Corner\n\n....\n...O\n\n' | sh show 2,4
  ....
  ...*
  $ printf '....\n...O\n' | sh board --rule B3/S23:T4,2
  ....
  ...*
  $ printf '....\n...O\n' | sh show 2,5
  ..*..
  .....

Without a size there are 10 squares all round, and at least 22,72.

  $ echo '3o!' | sh board | awk '/\*/ { print NR, index($0, "*") } END { print NR, length }'
  11 35
  22 72
  $ echo '60o4$o!' | sh board | awk '/\*/ { print NR, index($0, "*") } END { print NR, length }'
  11 11
  15 11
  25 80
  $ life glider.rle -s 2,9
  life: glider.rle: the pattern does not fit on a board of 2,9: it needs a size of 3,3
  [1]

A suffix gives the board, width first. Its top left square is (-w/2, -h/2), and the pattern's is
(-x/2, -y/2) from the header, or else the position.

  $ printf 'x = 3, y = 1, rule = B3/S23:P6,2\n3o!' | sh board
  ......
  ..***.
  $ printf 'x = 2, y = 2, rule = B3/S23:T3\n$bo!' | sh board
  ...
  .*.
  ...
  $ printf '#CXRLE Pos=1,-1 Gen=7\nx = 2, y = 1, rule = B3/S23:P5,3\n2o!' | sh board
  ...**
  .....
  .....

Where the stated size is 0 or too large, the corners coincide.

  $ for size in 'x = 0, y = 0' 'x = 1, y = 3'; do printf "$size, rule = B3/S23:P4,2\no!" | sh board; done
  *...
  ....
  *...
  ....
  $ printf '#CXRLE Pos=2,0\nx = 2, y = 1, rule = B3/S23:P5,3\n2o!' | life
  life: <stdin>: the pattern does not fit: it needs a size of 1,2, and starts at 2,5 on the rule's board of 3,5; "--size" centres it
  [1]

":T" wraps and ":P" is dead; with neither, or with a comment, the edge is stop. On 8 by 8 a glider
comes round in 32 generations, or ends as a block.

  $ for suffix in T8 P8; do printf 'x = 0, y = 0, rule = B3/S23:%s\nbo$2bo$3o!' $suffix >$suffix.rle; done
  $ life T8.rle -q; life P8.rle -q
  GENERATION 32  POPULATION 5
  STABLE AT GENERATION 32: SAME AS GENERATION 0, PERIOD 32.
  GENERATION 24  POPULATION 4
  STABLE AT GENERATION 24: SAME AS GENERATION 23, PERIOD 1.
  $ life glider.rle -q; { echo '#C edge: stop'; cat P8.rle; } | life -q
  [...]BOARD LIMIT[...]BOARD LIMIT[...]

"--rule" keeps the board, unless it has a suffix. "--size" keeps the edge. "--edge" overrides.

  $ sh header T8.rle -r highlife; sh header T8.rle -r B2/S:P9,7
  B36/S23:T8,8
  B2/S:P9,7
  $ sh header T8.rle -s 5,6; sh header T8.rle -e dead
  B3/S23:T6,5
  B3/S23:P8,8
  $ sh show 3,5 T8.rle
  ..*..
  ...*.
  .***.

FILES THAT ARE NOT THERE

  $ life nowhere/glider.rle
  life: cannot open "nowhere/glider.rle": No such file or directory
  [1]
  $ mkdir folder; life folder
  life: cannot open "folder": Is a directory
  [1]
  $ life - <folder
  life: <stdin>: cannot read: [...]
  [1]

RLE AS IT IS PASSED ROUND

All on one line, with its comments or without; or in a forum's fence. `sh copy` saves it again.

  $ cat copy
  life --at 0 -o - 2>&1 | grep -v ^STOPPED | paste -s -d ' ' -
  $ for text in 'x = 3, y = 3, rule = B36/S23 bo$2bo$3o!' 'x=3,y=3,rule=highlife b o $2bo$ 3o! #C [[ ZOOM 8 ]]' \
  >     'x = 3, y = 3, rule = B36/S23 bo$2bo\n$3o!' '#r 23/36 x = 3, y = 3 bo$2bo$3o!' '#r 23/36 x = 3, y = 3 bo$2bo$\n3o!' \
  >     'x = 3, y = 3, rule = B36/S23, note = hi bob!\nbo$2bo$3o!' \
  >     '```\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o\n```' '```rle\r\n#R B36/S23\r\nbo$2bo$3o!\r\n```\r\nThanks' \
  >     '```x = 3, y = 3, rule = B36/S23 bo$2bo$3o```' '[code]x = 3, y = 3, rule = B36/S23\nbo$2bo$3o[/code]' \
  >     '[CODE]\n#R B36/S23\nbo$2bo$3o!\n[/CODE]' 'Code: Select all\n\nx = 3, y = 3, rule = B36/S23\nbo$2bo$3o!'
  > do printf "$text\n" | sh copy; done | sed 's/!.*/!/' | uniq -c | sed 's/^ *//'
  12 x = 3, y = 3, rule = B36/S23 bo$2bo$3o!
  $ echo '#CXRLE Pos=-2,0 #N Wire #O Me #C No. #1 x = 3, y = 1, rule = WireWorld:T5, 2 BAC!' | sh copy
  #CXRLE Pos=-2,0 #N Wire #O Me #C No. #1 x = 3, y = 1, rule = WireWorld:T5,2 BAC!

Without a space, nobody can tell where the rule ends.

  $ echo 'x = 3, y = 1, rule = B3/S233o!' | life
  life: <stdin>:1:22: the rule runs into the cells: put a space between them
  [1]

A pattern that a comment quotes stays a comment, if the file has anything else.

  $ printf '#C x = 1, y = 1, rule = B2/S o!\nx = 2, y = 1\n2o!\n' | sh copy
  #C x = 1, y = 1, rule = B2/S o! x = 2, y = 1, rule = B3/S23 2o!
  $ printf '# x = 1, y = 1 o!\n2,3\n' | life -q
  GENERATION 0  POPULATION 0
  EXTINCT AT GENERATION 0.
  $ printf '#N Pair x = 2, y = 1, rule = B2/S\n2o!\n' | sh copy
  #N Pair x = 2, y = 1, rule = B2/S 2o!
  $ printf '#C Put it in [code] and [/code]\no!\n' | sh copy
  #C Put it in [code] and [/code] x = 1, y = 1, rule = B3/S23 o!

A note that quotes a header does not make RLE of the plaintext that it is saved in.

  $ printf '#C x = 5, y = 3 2o$\nx = 1, y = 1\no!\n' | life --at 0 -q -o quoting.cells >/dev/null
  $ life quoting.cells --at 0 -q
  GENERATION 0  POPULATION 1
  STOPPED AT GENERATION 0.
