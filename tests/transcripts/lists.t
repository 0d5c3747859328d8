Coordinate lists, as people type them and spreadsheets save them.

This script shows what a list was read as, by saving it again on one line.

  $ cat reads
  life - --at 0 -o - --format coords "$@" >saved 2>said
  status=$?
  grep -v '^STOPPED' said
  [ $status = 0 ] && grep -v -e '^RULE B3/S23$' -e '^EDGE stop$' -e '^0,0$' saved | paste -s -d ' ' -
  exit $status

All of these are the same pair.

  $ for pair in '3,4' '3, 4' '3 4' '3;4' '3\t4' '(3,4)' '[3, 4]' '{3,4}' '"3","4"' "'3','4'" \
  >     '"3,4"' '3,4,,' ',3,4' ';3;4' '03,04' '+3,+4' '3.0,4.0' '3,\302\2404' '3,4 # the seed'
  > do printf "5,6\n$pair\n" | sh reads; done | uniq -c | sed 's/^ *//'
  19 5,6 3,4

The size has a few more spellings, which a cell does not have.

  $ for size in '3x4' '3 X 4' '3 by 4' '3\303\2274'; do printf "$size" | sh reads; done
  3,4
  3,4
  3,4
  3,4
  $ printf '5,6\n3x4\n' | sh reads
  life: <stdin>:2:2: expected a comma after 3, found "x4"
  [1]

A line may hold several pairs, the size and 0,0 among them. A square named twice counts once.

  $ for line in '5,6 1,2 2,3 0,0' '(5,6), (1,2), (2,3)' '5 6 1 2 2 3' '[[5,6],[1,2],[2,3]]' \
  >     '5,6; 1,2; 2,3' '5,6, 1,2, 2,3' '"5,6","1,2","2,3"' '5x6 2,3 1,2 2,3'
  > do echo "$line" | sh reads; done | uniq -c | sed 's/^ *//'
  8 5,6 1,2 2,3

But not when the same thing parts the pairs and their numbers.

  $ for line in '1,2,2,3' '1, 2, 2, 3' '1;2;2;3' '(1,2,2,3)' '"1","2","2","3"' '1 2,2 3'
  > do printf '5,6\n%s\n' "$line" | sh reads; done | sed 's/.*: //' | uniq -c | sed 's/^ *//'
  6 put a space between pairs, as in 1,2 2,3

Line ends and encodings, as editors leave them.

  $ for list in '5,6\r\n3,4\r\n' '5,6\r3,4' '\357\273\2775,6\n3,4\n\032' \
  >     '\377\3765\000,\0006\000\n\0003\000,\0004\000'
  > do printf "$list" | sh reads; done | uniq -c | sed 's/^ *//'
  4 5,6 3,4

Comments, and rows of bare separators. The opening comments go into what is saved.

  $ cat sheet.csv
  # A spark,,
  ,,
  "row","col",
  5,6,
  ;;
  "","",""
  # 1,1
  ; 2,2
  ;3,3
  3,4,
  $ sh reads <sheet.csv
  life: <stdin>:4:1: warning: the first pair under the header is taken as the size: if it is a cell, give the size with "--size"
  # A spark 5,6 3,4

Neither an empty first column nor a colon hides a command, and a spreadsheet's error does not pass
as a comment.

  $ printf ';5;6\n;EDGE wrap;\n"RULE","B36/S23"\n;3;4\n' | sh reads
  5,6 RULE B36/S23 EDGE wrap 3,4
  $ printf 'Rule: B36/S23\nedge = wrap\n5,6\n' | sh reads
  5,6 RULE B36/S23 EDGE wrap
  $ printf '5,6\n#REF!,2\n3,4\n' | sh reads
  life: <stdin>:2:1: warning: skipped "#REF!,2" as a comment, but it looks like a spreadsheet's error
  5,6 3,4

Up to ten lines of title are skipped, with a warning. A mistyped size is never a title.

  $ printf 'My pattern of 1975\n\303\211toile\n5,6\n3,4\n' | sh reads
  life: <stdin>:1:1: warning: skipped "My pattern of 1975" as a title
  life: <stdin>:2:1: warning: skipped "\xc3\x89toile" as a title
  5,6 3,4
  $ awk 'BEGIN { while (n++ < 11) print "Title" }' | sh reads
  [...]
  life: <stdin>:11:1: expected a pair of numbers after at most 10 lines of title, found "Title"
  [1]
  $ printf 'l5,6\n3,4\n' | sh reads
  life: <stdin>:1:1: expected the size, such as 5,6, found "l5,6"[...]
  [1]
  $ printf '\357\274\225,\357\274\226\n3,4\n' | sh reads
  life: <stdin>:1:1: expected the size, such as 5,6, found "\xef\xbc\x95,\xef\xbc\x96"
  [1]
  $ for size in 'rows=5,cols=6' 'Rows 5 Columns 6' 'Row 5,Col 6'
  > do printf '%s\n3,4\n' "$size" | sh reads; done | grep -c 'expected the size'
  3
  $ printf '5,6\nCells\n3,4\n' | sh reads
  life: <stdin>:2:1: expected a cell, such as 3,4, or 0,0, found "Cells"[...]
  [1]

A header is skipped silently, unless it puts the column first.

  $ for header in 'row,col' 'Rows;Columns' 'y x' '(r, c)' 'Row number,Column number'
  > do printf '%s\n' "$header" 3,4 "$header" 5,6 | sh reads -s 5,6; done | uniq -c | sed 's/^ *//'
  5 5,6 3,4 5,6
  $ printf 'x,y\n5,6\n' | sh reads
  life: <stdin>:1:1: the header "x,y" puts the column first, and a list gives the row first: swap them
  [1]
  $ for header in '"col","row"' 'x_pos\ty_pos' 'X coordinate, Y coordinate' ';x;y' 'width height'
  > do printf "$header\n5,6\n" | sh reads; done | grep -c 'puts the column first, and'
  5
  $ printf '5,6\n# x y\n3,4\n' | sh reads
  life: <stdin>:2:1: warning: this comment puts the column first, but the list is read row first
  5,6 3,4

Under a header the first pair is still the size. It may have been meant as a cell, so that is said,
and said again if a cell then lies off the board. NumPy writes its header as a comment.

  $ printf 'row,col\n3,3\n3,4\n' | sh reads
  life: <stdin>:2:1: warning: the first pair under the header is taken as the size: if it is a cell, give the size with "--size"
  life: <stdin>:3:3: column 4 is off the board: columns are 1 to 3, since the first pair under the header is taken as the size: if it is a cell, give the size with "--size"
  [1]
  $ for top in '# row col\n5,6' '# rows,cols\n5,6' '5,6\nrow,col'
  > do printf "$top\n3,4\n" | sh reads | grep -c -e --size; done
  1
  0
  0
  [1]

NumPy, pandas and R: exponents, and an index before each row. A header with an empty first cell
takes nothing from rows that have no index.

  $ for list in '3.000000000000000000e+00 4.000000000000000000e+00\n1.0E+1 2e0' '3.,4.\n100e-1,2.' \
  >     ',row,col\n0,3,4\n1,10,2' 'index;row;col\n7;3;4\n0;10;2\n0,0' '\trow\tcol\n0\t3.0\t4.0\n1\t10.0\t2.0' \
  >     '"","row","col"\n"1",3,4\n"2",10,2' ',0,1\n0,3,4\n1,10,2' '   row  col\n0    3    4\n1   10    2' \
  >     'Unnamed: 0,row,col\n0.0,3,4\n1.0,10,2' '"";"row";"col"\n"1";3;4\n"2";10;2' \
  >     ',row,col\n3,4\n10,2' ',row,col\n,3,4\n,10,2'
  > do printf "$list\n" | sh reads -s 10,9; done | uniq -c | sed 's/^ *//'
  12 10,9 3,4 10,2
  $ printf '"","V1","V2"\n"1",3,4\n' | sh reads -s 5,6
  life: <stdin>:1:5: warning: skipped [...] as a title
  5,6 3,4
  $ printf 'index,x,y\n0,3,4\n' | sh reads -s 5,6
  life: <stdin>:1:1: the header "index,x,y" puts the column first, and a list gives the row first: swap them
  [1]
  $ for line in 2.5e0,1 1e-1,1 1,1e400; do printf '5,6\n%s\n' $line | sh reads; done
  life: <stdin>:2:1: 2.5e0 is a fraction: rows and columns are whole numbers
  life: <stdin>:2:1: 1e-1 is a fraction: rows and columns are whole numbers
  life: <stdin>:2:3: column 1e400 is off the board: columns are 1 to 6
  [1]

A missing value is an error, never a title, and never lets the index stand in for it.

  $ for line in NaN,2 'NA 2' '"NA","2"' None,2 2,NaN ,2; do printf '%s\n5,6\n' "$line" | sh reads; done
  life: <stdin>:1:1: a value is missing in "NaN,2": expected two numbers
  life: <stdin>:1:1: a value is missing in "NA 2": expected two numbers
  life: <stdin>:1:2: a value is missing in "NA\",\"2": expected two numbers
  life: <stdin>:1:1: a value is missing in "None,2": expected two numbers
  life: <stdin>:1:3: expected a number, found "NaN"
  life: <stdin>:1:2: 2 is a lone number: expected a pair, such as 3,4
  [1]
  $ for line in 1,,2 1,2, 1,, 1,NA,2; do printf ',row,col\n0,3,4\n%s\n' $line | sh reads -s 5,6; done
  life: <stdin>:3:2: a value is missing in "1,,2": expected two numbers after the index
  life: <stdin>:3:2: a value is missing in "1,2": expected two numbers after the index
  life: <stdin>:3:2: a value is missing in "1": expected two numbers after the index
  life: <stdin>:3:2: a value is missing in "1,NA,2": expected two numbers after the index
  [1]
  $ for line in 1,,2 1,2, 1,2,NA; do printf ',row,col\n%s\n' $line | sh reads -s 5,6; done | grep -c ':2:2: a value is missing'
  3
  $ printf '5;6\n;2\n"";3\n' | sh reads
  life: <stdin>:2:1: warning: skipped ";2" as a comment, but it looks like a pair with a value missing
  life: <stdin>:3:3: warning: skipped ";3" as a comment, but it looks like a pair with a value missing
  5,6

A range is every square between two corners, in either order. It may have a symbol, and be erased
or undone.

  $ for range in 1,2:2,3 2,3:1,2 '2,2: 1,3' '(1,2):(2,3)' '"1","2:2","3"' '1,2:1,3 2,2:2,3'
  > do printf '5,6\n%s\n' "$range" | sh reads; done | uniq -c | sed 's/^ *//'
  6 5,6 1,2 1,3 2,2 2,3
  $ printf '%s\n' 3,70 1,1:3,70 'ERASE 2,2:2,69' 1,63:1,66,head 3,1:3,9,tail UNDO | life -r wireworld --at 0
  GENERATION 0  POPULATION 142
  ##############################################################@@@@####
  #....................................................................#
  ######################################################################

  STOPPED AT GENERATION 0.
  $ for list in '5,6 1,1:6,1' '5,6 1,1:2' '5,6 1,1 : 2,2' '5,6 0,0:1,1' 1,1:5,6 '5,6\nPUT block 1,1:2,2'
  > do printf "$list\n" | sh reads; done
  life: <stdin>:1:9: row 6 is off the board: rows are 1 to 5
  life: <stdin>:1:9: 2 is a lone number: expected a pair, such as 3,4
  life: <stdin>:1:9: a range has no space before its colon, as in 3,2:3,7
  life: <stdin>:1:5: row 0 is off the board: rows are 1 to 5
  life: <stdin>:1:1: expected the size, such as 5,6, found a range
  life: <stdin>:2:5: expected a name and a square, as in PUT GLIDER 2,3 TURN 1 FLIP
  [1]

What is not a square of the board is an error, with its place.

  $ for line in 6,1 0,1 1,-2 1,99999999999999999999 2.5,3 2,1.000 3 '1,2 3' '(1),(2)' 3/4 3,x 3,4/5
  > do printf '5,6\n%s\n' "$line" | sh reads; done
  life: <stdin>:2:1: row 6 is off the board: rows are 1 to 5
  life: <stdin>:2:1: row 0 is off the board: rows are 1 to 5
  life: <stdin>:2:3: column -2 is off the board: columns are 1 to 6
  life: <stdin>:2:3: column 99999999999999999999 is off the board: columns are 1 to 6
  life: <stdin>:2:1: 2.5 is a fraction: rows and columns are whole numbers
  life: <stdin>:2:3: 1.000 is ambiguous: write thousands without a separator
  life: <stdin>:2:1: 3 is a lone number: expected a pair, such as 3,4
  life: <stdin>:2:5: 3 is a lone number: expected a pair, such as 3,4
  life: <stdin>:2:2: 1 is a lone number: expected a pair, such as 3,4
  life: <stdin>:2:2: expected a comma after 3, found "/4"
  life: <stdin>:2:3: expected a number, found "x"
  life: <stdin>:2:4: expected nothing more in a pair, found "/5"
  [1]

Once the laws are set, a third field names a symbol: as itself, quoted, or by an alias in any case.

  $ printf '%s\n' 1,8 'RULE wireworld' '1,1 1,2,@ 1,3,tail' "1,4,'~'" '1 5 HEAD' '"1","6","#"' \
  >     '1,7 1,7,.' "1;8;\"'@'\"" | life --at 0
  GENERATION 0  POPULATION 7
  #@~~@#.@

  STOPPED AT GENERATION 0.
  $ cat marks.world
  world 1 1 '.' 6 '.' '7' ',' '\'' ')' ' '
  rules count end
  $ printf '%s\n' "1,6 1,1,'7' 1,2,',' 1,3,'\\'' 1,4,' '" '1,5,)' | life -r marks --at 0
  GENERATION 0  POPULATION 5
  7,' ).

  STOPPED AT GENERATION 0.
  $ printf '5,6\n3,4,@\n' | life
  life: <stdin>:2:5: expected only a row and a column, found also "@": to place a symbol, first set the laws with RULE
  [1]
  $ printf '5,6\n3,4,haed\n' | life -r wireworld
  life: <stdin>:2:5: unknown alias "haed": did you mean "head"?
  [1]
  $ printf '5,6\n3,4,%%\n' | life -r wireworld
  life: <stdin>:2:5: these laws have no symbol "%": they have ".@~#"
  [1]

Under --size a list has no size line. A first pair that looks like one is a cell, with a warning.

  $ printf 'Title\n5,6\n3,4\n' | sh reads --size 9,9
  life: <stdin>:1:1: warning: skipped "Title" as a title
  life: <stdin>:2:1: warning: 5,6 looks like a size, but under "--size" it is taken as a cell
  9,9 3,4 5,6
  $ printf '5,6\n3,4\nstep 0\n' | life -q --size 9,9
  life: <stdin>:1:1: warning: 5,6 looks like a size, but under "--size" it is taken as a cell
  GENERATION 0  POPULATION 2
  $ printf '3,4\n5,6\n' | sh reads --size 9,9
  9,9 3,4 5,6

A list may end with a rule line. The command line overrides it, and RULE and EDGE too.

  $ printf '5,6\nEDGE wrap\n3,4\n0,0\nB36/S23\n' | sh reads
  5,6 RULE B36/S23 EDGE wrap 3,4
  $ printf '5,6\nRULE maze\nEDGE wrap\n3,4\n0,0\nB36/S23\n' | sh reads -r B2/S -e dead
  5,6 RULE B2/S EDGE dead 3,4

A list that is opened as a file holds one game, and writes nothing.

  $ printf '5,6 3,4 0,0\nyes\n2,2\n' | sh reads
  life: <stdin>:2:1: warning: a file holds one game, so the rest is not read: pipe it in to play it all
  5,6 3,4
  $ for command in 'save a.rle' 'old glider' step new
  > do printf '5,6\n%s\n' "$command" >list.txt; life list.txt; done; [ ! -e a.rle ]
  life: list.txt:2:1: SAVE cannot be used in a list that is opened as a file
  life: list.txt:2:1: OLD cannot be used in a list that is opened as a file
  life: list.txt:2:1: STEP cannot be used in a list that is opened as a file
  life: list.txt:2:1: NEW cannot be used in a list that is opened as a file
  $ echo bye >list.txt; life list.txt
  life: list.txt: the list ends before it gives a size
  [1]

A file is read as the pipe is. Commands may come before its rule line, and RULE or CONT stands for
that line.

  $ for rest in '0,0\n1,1' '0,0\nERASE 3,4\nB2/S\nNO\nnonsense' 'RUN\nRULE B2/S\nBYE' '0,0\nCONT\nB2/S'
  > do printf "5,6 3,4\n$rest\n" | sh reads; done
  life: <stdin>:3:1: 0,0 has ended the list, so no cell can follow: squares count from 1
  5,6 RULE B2/S
  5,6 RULE B2/S 3,4
  life: <stdin>:4:1: expected YES or NO, found "B2/S"[...]
  [1]
  $ printf '# Only this\n' | sh reads
  life: <stdin>:1:1: expected the number of rows,columns, such as 5,6, found the end of the input
  [1]

It may PUT another list, but cannot put itself for ever.

  $ printf '5,6\nput sheet.csv 1,2\n' | sh reads
  life: sheet.csv:4:1: warning: [...]
  5,6 1,2
  $ printf '5,6\nput list.txt 1,1\n' >list.txt; life list.txt
  life: list.txt: a list that is PUT by another cannot PUT a list itself
  [1]
