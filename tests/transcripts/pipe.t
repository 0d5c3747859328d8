The same answers through a pipe: no banner, no prompts, and no second chance.

  $ printf '3,3\n2,1\n2,2\n2,3\n0,0\n' | life
  GENERATION 0  POPULATION 3
  ...
  ***
  ...

  GENERATION 1  POPULATION 3
  .*.
  .*.
  .*.

  GENERATION 2  POPULATION 3
  ...
  ***
  ...

  STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.

The end of the input stands for 0,0, Life and no other game.

  $ printf '3,3\n2,2' | life -q
  GENERATION 1  POPULATION 0
  EXTINCT AT GENERATION 1.

Blank lines are skipped, so one is not Return at the rule prompt. Under B/S0 a lone counter lives.

  $ printf '\n3,3\n\n2,2\n \n0,0\n\nB/S0\n\n' | life -q
  GENERATION 1  POPULATION 1
  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.

YES at the rule prompt is Life and then another game. Nothing after the last NO is read.

  $ printf '3,3 2,2 0,0\nyes\n3,3 2,2 0,0\nB/S0\nyes\n3,3 0,0\nno\nno\nnonsense\n' | life -q
  GENERATION 1  POPULATION 0
  EXTINCT AT GENERATION 1.
  GENERATION 1  POPULATION 1
  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.
  GENERATION 0  POPULATION 0
  EXTINCT AT GENERATION 0.

NEW, OLD and BYE there also wait for the game, which would otherwise be lost.

  $ printf '3,3 2,2 0,0\nnew\n3,3 0,0\nold block\n0,0\nbye\n' | life -q
  GENERATION 1  POPULATION 0
  EXTINCT AT GENERATION 1.
  GENERATION 0  POPULATION 0
  EXTINCT AT GENERATION 0.
  GENERATION 1  POPULATION 4
  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.

After RULE there is no rule prompt, so any command after 0,0 comes after the game.

  $ printf '1,2\nrule B3/S23\n1,1\n0,0\nshow\n' | life -q
  GENERATION 1  POPULATION 0
  EXTINCT AT GENERATION 1.
    12
  1 ..

A bad answer ends the run with its line and column, and no game is printed.

  $ printf '5,6\n3,2\n3,9\n' | life
  life: <stdin>:3:3: column 9 is off the board: columns are 1 to 6
  [1]
  $ printf '5,6\n3,2\n0,0\nhighlief\n' | life
  life: <stdin>:4:1: no rule or script is called "highlief": did you mean "highlife"?
  [1]

A list that counts from 0 is not cut short in silence, even when the laws are settled.

  $ printf '5,6\n0,0\n0,1\n' | life
  life: <stdin>:3:1: 0,0 has ended the list, so no cell can follow: squares count from 1
  [1]
  $ printf '5,6\n0,0\n0,1\n' | life --rule life
  life: <stdin>:3:1: 0,0 has ended the list, so no cell can follow: squares count from 1
  [1]

A second game needs its YES, and then its size.

  $ printf '1,1 0,0\nlife\n5,6\n' | life -q
  [...]
  life: <stdin>:3:1: expected YES or NO, found "5,6"
  [1]
  $ printf '1,1 0,0\nyes\n' | life -q
  [...]
  life: <stdin>:2:1: expected the number of rows,columns, such as 5,6, found the end of the input
  [1]

Empty input is an error. Input that only asks for help is not.

  $ life </dev/null
  life: <stdin>:1:1: expected the number of rows,columns, such as 5,6, found the end of the input
  [1]
  $ echo help | life
  LIFE - [...]
  $ echo help | life >/dev/null

YES before the size prints the directions, once.

  $ printf 'yes\nyes\n1,1\n' | life -q
  LIFE - [...]
  life: <stdin>:2:1: warning: skipped "yes" as a title
  GENERATION 0  POPULATION 0
  EXTINCT AT GENERATION 0.

A pattern or a script in the pipe is recognised.

  $ echo '2o$2o!' | life -q
  GENERATION 1  POPULATION 4
  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.
  $ echo "world 1 1 '.' 1 '.' rules count end" | life -q -
  GENERATION 0  POPULATION 0
  EXTINCT AT GENERATION 0.

Bytes that are not printable are escaped, and a quotation is cut to 80 characters.

  $ printf '5,6\n\033[31m\377\n' | life
  life: <stdin>:2:1: expected a cell, such as 3,4, or 0,0, found "\x1b[31m\xff"
  [1]
  $ printf '5,6\n=%0200d\n' 0 | life 2>&1 | sed 's/.*found //' | awk '{ print length }'
  80

A flood of warnings is cut short too.

  $ awk 'BEGIN { print "1,1"; while (n++ < 200) print "#N/A" }' | life -q 2>&1 | sed 1,100d
  life: warnings after the first 100 are not shown
  GENERATION 0  POPULATION 0
  EXTINCT AT GENERATION 0.

A closed pipe ends an endless game, silently. A failed write is an error.

  $ life glider -s 1000,1001 -e wrap | sed 1q
  GENERATION 0  POPULATION 5
  $ life --version >&-
  life: cannot write the standard output: [...]
  [1]
