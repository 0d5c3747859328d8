The command line. What the options do to the printout is in printout.t.

  $ life --version
  life 0.3.0
  $ life help
  LIFE - [...]
  $ life help endi
  ENDINGS - [...]

The usage fits one screen.

  $ life --help
  usage: life [OPTION]... [FILE]...
  [...]
  $ life -h | awk 'length > 80 || NR > 24'

Options may follow FILE, and are written in any of the usual ways.

  $ for options in '-q -g 3' '-qg3' '--quiet --generations 3' '--generations=3 -q' '-g 9 -g 3 -q'
  > do life glider $options | sed 1d; done | uniq
  STOPPED AT GENERATION 3.
  $ echo '1,1' >-q; life -q -- -q
  GENERATION 0  POPULATION 0
  EXTINCT AT GENERATION 0.

--output is for the board, even where its name suggests the table of --csv.

  $ life block -s 2,2 --at 0 --csv -o table.csv >/dev/null; grep -c generation, table.csv
  life: warning: --output saves the last board: for the table of --csv, write > FILE
  STOPPED AT GENERATION 0.
  0
  [1]

After -- a word is a file's name, even "help".

  $ echo '1,2 1,1' >help; life -q -- help; rm help
  GENERATION 1  POPULATION 0
  EXTINCT AT GENERATION 1.

An option that is repeated counts as it was last given. Of -g and --at, the earlier stops the game.

  $ for options in '-g 3 --at 5 --at 10' '--at 10 --at 5 -g 3' '--at 3 -g 5 -g 10' '-g 1 --at 9 -g 3' \
  >     '--at 1 -g 9 --at 3' '-g 1 --at 3 -g forever'
  > do life glider -q $options | sed 1d; done | uniq
  STOPPED AT GENERATION 3.

--size centres a pattern, --rule replaces its laws, and --edge its edge.

  $ life block --size 4x6 --rule B/S --at 0
  GENERATION 0  POPULATION 4
  ......
  ..**..
  ..**..
  ......

  STOPPED AT GENERATION 0.
  $ life block -r B/S -q
  GENERATION 1  POPULATION 0
  EXTINCT AT GENERATION 1.
  $ life glider -e STOP -q
  [...]BOARD LIMIT AT [...]

A seed gives the same board on every machine and in every release. This one was worked out by a
separate program, from the algorithm. It is wider than one word of 64 squares.

  $ life --random 30 --seed 1975 -s 4,70 --at 0
  GENERATION 0  POPULATION 72
  *..*..*.....*.........*....*..*...*...**.*.*...*.......**....*...**...
  .....*.*..*.***..*...*..*....*..*......**....*.*....**...*.*..........
  .*..*....*....*.........*..........*...*..*.......*.*....*....*...*...
  ..*.....*..**....**.*.*.......*..*..*.......**.*.*..*.*..*.....*.*..**

  STOPPED AT GENERATION 0.

Without one, the seed that was used is told, and repeats the board.

  $ life --random 50 --at 0 >board 2>told; sed 's/[0-9][0-9]*/N/g' told
  life: the seed is N: "--seed N" repeats this board
  $ life --random 50 --at 0 $(cut -d '"' -f 2 told) | cmp - board

A random board is 22,72, and its edge is dead: of a full one, only the corners survive.

  $ life --random 100 --csv -g 1 2>/dev/null
  generation,population,births,deaths
  0,1584,0,0
  1,4,0,1580

A percentage may have decimals. An eighth of a million is 125000, give or take 331.

  $ life --random 12.5% --seed 18446744073709551615 -s 1000,1000 --at 0 -q |
  >     awk 'NR == 1 { print ($4 > 123500 && $4 < 126500) }'
  1

The result does not depend on the threads.

  $ life --random 40 --seed 2 -s 300,300 --at 20 --threads 1 >board
  $ life --random 40 --seed 2 -s 300,300 --at 20 --threads 3 | cmp - board

--check reads, and plays nothing.

  $ printf '5,6\n3,4\n' >good.txt; life --check good.txt
  $ printf 'Title\n5,6\n3,7\n' >bad.txt; life --check bad.txt
  life: bad.txt:1:1: warning: skipped "Title" as a title
  life: bad.txt:3:3: column 7 is off the board: columns are 1 to 6
  [1]
  $ life --check <good.txt

It makes the edits as play does, so it comes to the same verdict, however large they are.

  $ printf '600,600\n1,1:400,400\nSIZE 300,300\n' >tight.txt; life --check tight.txt; life tight.txt
  life: tight.txt:3:1: the counters do not fit on a board of 300,300: they need 400,400
  life: tight.txt:3:1: the counters do not fit on a board of 300,300: they need 400,400
  [1]
  $ printf '600,600\n1,1:400,400\nERASE 1,1:300,400\nSIZE FIT\n' >fits.txt; life --check fits.txt
  $ life fits.txt -q --at 0
  GENERATION 0  POPULATION 40000
  STOPPED AT GENERATION 0.

With "-o -" the file is all that goes to the standard output.

  $ life good.txt --at 0 -o - --format coords 2>told
  5,6
  RULE B3/S23
  EDGE stop
  3,4
  0,0
  $ cat told
  STOPPED AT GENERATION 0.

A wrong command line is status 2.

  $ life --genrations 5
  life: unknown option "--genrations": did you mean --generations? See life --help
  [2]
  $ life -quiet
  life: unknown option "-quiet": did you mean --quiet? See life --help
  [2]
  $ life --quiet=yes
  life: --quiet: expected no value, found "yes"
  [2]
  $ life -s
  life: --size: expected ROWS,COLS, found nothing
  [2]
  $ life -s '5,6 7,8'
  life: --size: expected one pair, such as 3,4, found "5,6 7,8"
  [2]
  $ life -s 0,6
  life: --size: a board needs at least 1 row and 1 column
  [2]

So is a value that the option cannot take.

  $ life --edge=
  life: --edge: expected an edge: stop, dead, wrap or endless
  [2]
  $ life -e torus
  life: --edge: the edge is stop, dead, wrap or endless, not "torus"[...]
  [2]
  $ life -r highlief
  life: --rule: no rule or script is called "highlief": did you mean "highlife"?
  [2]
  $ life -r B9/S
  life: --rule: [...]
  [2]
  $ life --random 100.5
  life: --random: expected a percentage from 0 to 100, found "100.5"
  [2]
  $ life --at 9223372036854775808
  life: --at: expected a whole number from 0 to the limit of 9223372036854775807, found "9223372036854775808"
  [2]
  $ for wrong in '-g -1' '-g 1e19' '--at forever' '--every 0' '--threads 0' '--delay 0.5' \
  >     '--seed 18446744073709551616' '--format png' '-o board.png' '--across 0' '--across 1001'
  > do life block $wrong 2>/dev/null; echo $?; done | uniq
  2

And so are options that do not go together.

  $ life --csv --plot
  life: --plot: only one of --across, --csv, --json, --plot, --census and --watch can be given
  [2]
  $ life help lists rules
  life: expected one topic, found both "lists" and "rules"
  [2]
  $ life help optoins
  life: unknown topic "optoins": did you mean OPTIONS? HELP * lists them
  [2]
  $ life --random 30 glider
  life: --random makes its own board, so it takes no file
  [2]
  $ life -i -
  life: -i needs the standard input for answers, so the file cannot be -
  [2]

A file that is wrong or missing is status 1.

  $ life glidr
  life: no file, shipped script or pattern is called "glidr": did you mean "glider"?
  [1]
  $ echo world >bad.world; life block -r bad
  life: bad.world:[...]
  [1]

"--check" draws nothing (tests/limits.sh holds it to that), but misses no warning or error by it.

  $ echo "world 9 9 '.' 3 '.' '*' '+' rules count end setup rect '+' 5 5 9 9 cell '*' 0 0 end" >over.world
  $ life --check over.world 2>&1 | grep -c 'reaches off the board'; life --check over.world -s 20,20
  1
  $ life --check over.world -s 20,20 -r life
  life: over.world: "+" is state 2, and these laws have only states 0 to 1
  [1]
  $ printf '%s\n' 999,999 'RANDOM 50' 'ERASE 900,900:910,910' UNDO UNDO UNDO | life --check
  life: <stdin>:6:1: there is no change to undo
  [1]
