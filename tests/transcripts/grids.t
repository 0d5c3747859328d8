Grids: pictures of a whole board, as exercises, puzzles and notebooks write them.

`sh grid TEXT ...` prints the board that the text is read as, on one line.

  $ cat grid
  text=$1; shift
  printf '%b' "$text" | life --at 0 "$@" 2>&1 | sed -e '/^GENERATION/d' -e '/^$/d' -e '/^STOPPED/d' | paste -s -d ' ' -

Any empty mark goes with any mark for a counter. With "." and "O" or "*" it is plaintext, so there a
size line makes it a grid.

  $ for empty in . 0 - _; do for counter in '#' 1 X x o O '*' @; do
  >     sh grid "2 4\n$(printf 'cece\neeec' | sed -e "s/e/$empty/g" -e "s/c/$counter/g")"
  > done; done | uniq -c | sed 's/^ *//'
  32 *.*. ...*

All of these are the same grid.

  $ for text in '1010\n0001' '1 0 1 0\n0 0 0 1' '1\t0\t1\t0\n0\t0\t0\t1' '1, 0, 1, 0\n0, 0, 0, 1' '1;0;1;0\n0;0;0;1' \
  >     '#.#.\n...#' '# . # .\n. . . #' 'X-X-\n---X' 'o_o_\n___o' '* . * .\n. . . *' '  #.#.\n\n  ...#\n\n'
  > do sh grid "$text"; done | uniq -c | sed 's/^ *//'
  11 *.*. ...*

From JSON, Python, NumPy, pandas and R.

  $ for text in '[[1,0,1,0],[0,0,0,1]]' '{"cells": [[1, 0, 1, 0], [0, 0, 0, 1]]}' '["#.#.", "...#"]' \
  >     '{\n "b": [\n  [\n   1,\n   0,\n   1,\n   0\n  ],\n  [\n   0,\n   0,\n   0,\n   1\n  ]\n ]\n}' \
  >     "[['#', '.', '#', '.'],\n ['.', '.', '.', '#']]" '[\n"#.#.",\n"...#"\n]' '{{1,0,1,0},\n{0,0,0,1}};' \
  >     '[[1 0 1 0]\n [0 0 0 1]]' '[[1. 0.\n  1. 0.]\n [0. 0.\n  0. 1.]]' 'b = array([[1, 0, 1, 0],\n [0, 0, 0, 1]])' \
  >     '1.000e+00 0.000e+00 1.000e+00 0.000e+00\n0.000e+00 0.000e+00 0.000e+00 1.000e+00' \
  >     ',0,1,2,3\n0,1,0,1,0\n1,0,0,0,1' '0,1,2,3\n1.0,0.0,1.0,0.0\n0.0,0.0,0.0,1.0' \
  >     '   0  1  2  3\n0  1  0  1  0\n1  0  0  0  1' '"","V1","V2","V3","V4"\n"1",1,0,1,0\n"2",0,0,0,1' \
  >     '"";"V1";"V2";"V3";"V4"\n"1";1;0;1;0\n"2";0;0;0;1' '{"b":\n[[1,0,1,0],[0,0,0,1]]}' 'x = [[1,0,1,0],[0,0,0,1]]'
  > do sh grid "$text"; done | uniq -c | sed 's/^ *//'
  18 *.*. ...*

From Windows, spreadsheets and forums.

  $ for text in '#.#.\r\n...#\r\n\0032' '\0357\0273\0277#.#.\r...#' '1,0,1,0,,\n,,,,,\n0,0,0,1,,' ';1;0;1;0\n;0;0;0;1' \
  >     '"#",".","#","."\n".",".",".","#"' '"1,0,1,0"\n"0,0,0,1"' '#.#.,,\n...#,,' '```text\n#.#.\n...#\n```' \
  >     '\0377\03761\00000\00001\00000\0000\n\00000\00000\00000\00001\0000'
  > do sh grid "$text"; done | uniq -c | sed 's/^ *//'
  9 *.*. ...*

A grid is its own board, with the edge dead, whether it is piped, named or opened by OLD. Another
size centres its counters.

  $ printf '# Corner\n###.\n....\n....\n' >corner.txt
  $ life corner.txt --at 1 -o - 2>/dev/null
  #CXRLE Pos=-1,-1
  #C Corner
  #C Saved at generation 1
  x = 1, y = 2, rule = B3/S23:P4,3
  o$o!
  $ printf 'OLD corner.txt\nBYE\n' | life -i 2>&1 | grep EDGE
  SIZE 3,4  POPULATION 3  EDGE DEAD.
  $ for size in 3,4 3,5; do sh grid "$(cat corner.txt)" --size $size; done
  ***. .... ....
  ..... .***. .....
  $ sh grid '3,5\nPUT corner.txt 3,2'
  ..... ..... .***.

Titles and a size may come first. The size must agree.

  $ sh grid 'Generation 1:\nrows,cols\n2 3\n.*.\n..*'
  life: <stdin>:1:1: warning: skipped "Generation 1:" as a title .*. ..*
  $ sh grid '3 2\n.*.\n..*'
  life: <stdin>:1:1: the size is given as 3,2, but the grid has 2,3 rows,columns
  $ sh grid 'width height\n3 2\n.*.\n..*'
  life: <stdin>:1:1: the header "width height" puts the column first: a size gives the rows first

ROWS THAT START WITH # are rows, and comments are still comments.

  $ for text in '###\n...' '...\n###' '###\n###' '2,3\n#.#\n#..' '#\n# A note\n#-----\n#.#\n!Another\n.#.'
  > do sh grid "$text"; done
  *** ...
  ... ***
  *** ***
  *.* *..
  *.* .*.
  $ sh grid '#####\n#.#\n.#.'
  life: <stdin>:1:1: warning: skipped "#####" as a comment, since it does not fit the grid *.* .*.
  $ sh grid '###\n# 0 1 0\n0 1 0\n###\n0 0 1'
  .*. ..*

Among "O" or "*", a line of nothing but "#" is a comment, and any other mixture is an error.

  $ for text in '###\n.O.\n###\n..O' '#O\n.O.\n..O' '###\n-*-\n--*' '#..\n.O.\n..O' '.*.\n#*#' '-*-\n#--#\n--*'
  > do sh grid "$text" -s 2,3; done
  .*. ..*
  .*. ..*
  .*. ..*
  life: <stdin>:1:1: expected ".", "O" or "*" in a row, found "#..": a grid may [...]
  life: <stdin>:2:1: expected ".", "O" or "*" in a row, found "#*#": a grid may [...]
  life: <stdin>:2:1: a grid has one mark for a counter: expected "*", found "#"

A faulty row never passes for a comment.

  $ for text in '#.#\n#.\n.#.' '#.#\n#?#\n.#.' '#####\n#...#\n#O.O#\n#####' '####\n#  #\n####' '..\n##\n##'
  > do sh grid "$text"; done
  life: <stdin>:2:3: expected 3 squares in each row, found 2
  life: <stdin>:2:2: expected a square of the grid, one of ".0-_" or "#1XxoO*@", found "?#"
  life: <stdin>:3:2: a grid has one mark for a counter: expected "#", found "O"
  life: <stdin>:2:4: this square has a blank before it, and others have nothing: a space is not an empty square
  life: <stdin>:3:1: this may be a row of counters, but the picture is no grid: its rows must be of one length, with at least 3 squares
  $ for row in '#\0342\0200\0246.#' '#.. ..#' '#....#  # top' '##'; do sh grid ".#....\n$row\n.#...."; done | grep -c 'warning: skipped'
  4
  $ for text in '0,1,0\n#N/A,1,0\n0,1,0' '["XXX ", " XXX"]'; do sh grid "$text"; done
  life: <stdin>:2:1: a grid has one mark for a counter: expected "1", found "#"
  life: <stdin>:1:1: the gaps in this row may be squares: write "." or 0 for an empty square
  $ sh grid '```ooo\n.o.\n```'
  *** .*.
  $ sh grid '2,3\n#.#\n0,0'
  life: <stdin>:2:1: warning: skipped "#.#" as a comment, but it looks like a row of a grid ... ...

A SHEET may leave its empty squares blank, whole rows of them too. Ones alone are no list, since
nobody means a board of 1,1.

  $ for text in '1,1,1,\n,1,1,1' ',x,\n,,\nx,,x' ';#;\n#;;' '\t1\t\n1\t\t1' '"","X",""\n"X"," ",""' \
  >     '[["X","X","X",""],["","X","X","X"]]' ',0,1,2\n0,,1.0,\n1,1.0,,' '1 1 1 1\n1 1 1 1' '1 1 1 1\n1 1 0 0'
  > do sh grid "$text"; done
  ***. .***
  .*. ... *.*
  .*. *..
  .*. *.*
  .*. *..
  ***. .***
  .*. *..
  **** ****
  **** **..

Marks may be words, in any case, or lie outside ASCII. Beside a middle dot, 0 is a counter.

  $ for marks in 'FALSE TRUE' 'false true' 'False True' '\0302\0267 0' '\0302\0267 \0342\0226\0210' \
  >     '\0342\0226\0241 \0342\0226\0240'; do
  >     e=${marks% *} c=${marks#* }
  >     for gap in , ' ' ''; do sh grid "$c$gap$e$gap$c\n$e$gap$e$gap$c"; done
  > done | uniq -c | sed 's/^ *//'
  18 *.* ..*

Such a row is never taken for a title, even if it has a fault.

  $ for text in 'FALSE,TRUE,FALSE\nTRUE,TRUE,TRUE\n,,' 'FALSE,TURE,FALSE\nTRUE,TRUE,FALSE\nTRUE,TRUE,FALSE' \
  >     'FALSE,TRUE,FALSE\nFALSE,FALSE,\nTRUE,TRUE,' 'X.X\nX?X\nX..\nXX.' 'X,,Y,X\n,X,,\n,,X,'
  > do sh grid "$text"; done
  .*. ***
  life: <stdin>:1:7: expected a square of the grid, one of ".0-_" or "#1XxoO*@", found "TURE,FALSE"
  life: <stdin>:2:13: expected 3 squares in each row, found 2
  life: <stdin>:2:2: expected a square of the grid, one of ".0-_" or "#1XxoO*@", found "?X"
  life: <stdin>:1:4: expected a square of the grid, one of ".0-_" or "#1XxoO*@", found "Y"

A value that is missing is not taken for an empty square.

  $ for word in null None NaN; do sh grid "[[0,1,0],[0,$word,1]]"; done | uniq
  life: <stdin>:1:13: this square of the grid is missing: write 0 if it is empty

PBM is a grid too, plain or raw. Raw bytes are not line ends.

  $ sh grid 'P1\n# drawn\n3 2\n1 0 1\n001'
  *.* ..*
  $ sh grid 'P4\n10 2\n\015\0100\012\0200'
  ....**.*.* ....*.*.*.
  $ sh grid 'P4\r\n8 2\r\n\0201 '; sh grid 'P4\n8 2\r\n '
  *......* ..*.....
  ....*.*. ..*.....
  $ for text in 'P1\n3 2\n1 0 1 0' 'P1 3 2 101 001 1' 'P4\n9 2\n\0377\0200\01' 'P2\n2 1\n255\n0 255' 'P6\n1 1\n255\n\0\0\0'
  > do sh grid "$text"; done
  life: <stdin>: this bitmap is cut short, in row 2 of 2
  life: <stdin>: this bitmap has more pixels than its 2,3 rows,columns
  life: <stdin>: this bitmap is cut short, in row 2 of 2
  life: <stdin>: this Netpbm picture has greys or colours: "ppmtopgm | pgmtopbm -threshold" makes it black and white
  life: <stdin>: this Netpbm picture has greys or colours: "ppmtopgm | pgmtopbm -threshold" makes it black and white
  $ sh grid 'P2\n2 3\n1 2'
  life: <stdin>:1:1: warning: skipped "P2" as a title .*. ...

WHAT IS NOT A GRID is refused with its place and cause.

  $ for text in '010' '010\n0-1' '0,1,0\n0,2,0' '0,,1\n0,1,0' '0\t1\t0\n0\t\t1\t0' '0,1,0\n0;1;0' ' XXX\nXXX ' \
  >     '[[0,1,0],[0,0,1],' '[[0,1,0],[0,1]]' ',0,1,2\n0,1,1\n1,0,0' '010\n001\nB36/S23'
  > do sh grid "$text"; done
  life: <stdin>:1:1: expected a grid of two or more rows, or pairs such as 5,6
  life: <stdin>:2:2: a grid has one mark for an empty square: expected "0", found "-"
  life: <stdin>:2:3: expected a square of the grid, one of ".0-_" or "#1XxoO*@", found "2,0"
  life: <stdin>:1:4: a square is missing before this one: write 0 if it is empty
  life: <stdin>:2:4: a square is missing before this one: write 0 if it is empty
  life: <stdin>:2:3: this square has a semicolon before it, and others have a comma
  life: <stdin>:2:1: the gaps in this row may be squares: write "." or 0 for an empty square
  life: <stdin>:1:1: the grid is cut short: a bracket is never closed
  life: <stdin>:1:14: expected 3 squares in each row, found 2
  life: <stdin>:2:6: expected 3 squares in each row, found 2
  life: <stdin>:3:1: expected a square of the grid, one of ".0-_" or "#1XxoO*@", found "B36/S23"

WHAT CAN BE READ AS A LIST, PLAINTEXT OR RLE is that, however like a grid it starts.

  $ sh grid '#####\n#####\n1,3\n1,2'
  .*.
  $ sh grid 'XXX\n1,3\n1,2'
  life: <stdin>:1:1: warning: skipped "XXX" as a title .*.
  $ sh grid '1 3 1 1\n1 1 0 0'
  *..
  $ for text in '1,1,1,1\n1,1,0,0' '1 1 0 0\n1 1 1 1' '1,1,1\n1,1,1' 'XXX\nXXX'; do sh grid "$text"; done
  **** **..
  **.. ****
  *** ***
  *** ***
  $ for text in '"100","101"\n"11","10"' 'OOO\nOOO' '...\n.*.' ';a;b\n.O.\n..O' '10o\n$o!'
  > do printf "$text" | life --at 0 -o - --format coords 2>&1 | grep -e '^[0-9]' -e EDGE | sed 2q | paste -s -d ' ' -; done
  100,101 EDGE stop
  22,72 EDGE stop
  22,72 EDGE stop
  22,72 EDGE stop
  22,72 EDGE stop

A grid is its own board, with dead edges.

  $ cat lamps.txt
  #..#
  ##.#
  ...#

  $ life lamps.txt --at 1
  GENERATION 1  POPULATION 7
  ***.
  **.*
  ..*.

  STOPPED AT GENERATION 1.
