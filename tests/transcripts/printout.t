What is printed of a game.

Three counters in a corner make a block.

  $ cat corner.txt
  2,3
  1,1 1,2 2,1
  $ life corner.txt
  GENERATION 0  POPULATION 3
  **.
  *..

  GENERATION 1  POPULATION 4
  **.
  **.

  GENERATION 2  POPULATION 4
  **.
  **.

  STABLE AT GENERATION 2: SAME AS GENERATION 1, PERIOD 1.
  $ life corner.txt --last --wide
  GENERATION 2  POPULATION 4
  * * .
  * * .

  STABLE AT GENERATION 2: SAME AS GENERATION 1, PERIOD 1.
  $ life corner.txt --quiet
  GENERATION 2  POPULATION 4
  STABLE AT GENERATION 2: SAME AS GENERATION 1, PERIOD 1.

No line ends in a blank, and a delay changes nothing that is printed.

  $ life corner.txt --wide | sed -n '/ $/p'
  $ life corner.txt >plain; life corner.txt --delay 1 | cmp - plain

A script prints its own symbols, and the population is all that is not the fill.

  $ cat embers.world
  world 4 1 '_' 3 '_' '!' 'x'
  rules count state '!' to 'x' if end end
  setup cell '!' 0 0  cell 'x' 2 0 end
  $ life embers.world -g 1
  GENERATION 0  POPULATION 2
  !_x_

  GENERATION 1  POPULATION 2
  x_x_

  STOPPED AT GENERATION 1.

Numbers have no separators.

  $ life --random 100 -s 1000,2000 --at 0 -q
  GENERATION 0  POPULATION 2000000
  STOPPED AT GENERATION 0.

--every prints the multiples and the last, and the last only once.

  $ life diehard --every 50 | awk '/^GENERATION/ { print $2 }'
  0
  50
  100
  130
  $ life diehard --every 65 | awk '/^GENERATION/ { print $2 }'
  0
  65
  130

--csv counts the births and deaths of the last step, and the ending goes to the standard error.

  $ life corner.txt --csv 2>ending
  generation,population,births,deaths
  0,3,0,0
  1,4,1,0
  2,4,0,0
  $ cat ending
  STABLE AT GENERATION 2: SAME AS GENERATION 1, PERIOD 1.
  $ life blinker --csv --at 1000001 2>/dev/null
  generation,population,births,deaths
  1000001,3,2,2

A glider always has five counters, and moves two of them at each step.

  $ life glider --csv --every 3 -g 7 2>/dev/null
  generation,population,births,deaths
  0,5,0,0
  3,5,2,2
  6,5,2,2
  7,5,2,2

A change from one symbol to another is neither a birth nor a death.

  $ life embers.world --csv -g 1 2>/dev/null
  generation,population,births,deaths
  0,2,0,0
  1,2,0,0

Nothing but plain ASCII ever reaches a pipe, on either stream. There, --watch prints as usual.

  $ TERM=xterm life corner.txt --watch | cmp - plain
  $ for options in '' --watch '--watch -i' --wide --plot --csv -q '-o -'; do
  >     printf 'old wireworld\nshow\nstep 2\n' | TERM=xterm life $options 2>&1
  > done | LC_ALL=C tr -d '\n -~' | wc -c | tr -d ' '
  0
