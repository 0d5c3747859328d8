The patterns and scripts that are built in, held against what is known of them.

`sh ending NAME...` prints the last population and the ending of each.

  $ cat ending
  for name; do life "$name" -q | sed 's/^GENERATION .* POPULATION //' | paste -s -d ' ' -; done

Still lifes.

  $ sh ending block beehive loaf boat
  4 STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.
  6 STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.
  7 STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.
  5 STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.

Oscillators.

  $ sh ending blinker toad beacon pulsar pentadecathlon
  3 STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.
  6 STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.
  8 STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.
  48 STABLE AT GENERATION 3: SAME AS GENERATION 0, PERIOD 3.
  12 STABLE AT GENERATION 15: SAME AS GENERATION 0, PERIOD 15.

Spaceships go round a torus of their own: the glider 22 squares at one in four generations, and the
lightweight spaceship 72 at one in two.

  $ sh ending glider lwss
  5 STABLE AT GENERATION 88: SAME AS GENERATION 0, PERIOD 88.
  9 STABLE AT GENERATION 144: SAME AS GENERATION 0, PERIOD 144.

The gun has 36 counters, and adds a glider of 5 every 30 generations.

  $ life gosper-gun -s 100,100 --csv --every 30 -g 90 2>/dev/null | cut -d , -f 1,2
  generation,population
  0,36
  30,41
  60,46
  90,51

The long-lived ones have room for their whole story, with the edge stop to vouch for it.

  $ sh ending diehard
  0 EXTINCT AT GENERATION 130.
  $ life r-pentomino -q --at 1103
  GENERATION 1103  POPULATION 116
  STOPPED AT GENERATION 1103.
  $ life acorn -q --at 5206
  GENERATION 5206  POPULATION 633
  STOPPED AT GENERATION 5206.
  $ sh ending pi-heptomino thunderbird queen-bee
  55 STABLE AT GENERATION 175: SAME AS GENERATION 173, PERIOD 2.
  46 STABLE AT GENERATION 245: SAME AS GENERATION 243, PERIOD 2.
  30 STABLE AT GENERATION 204: SAME AS GENERATION 202, PERIOD 2.
  $ for game in 'herschel 128' 'b-heptomino 148' 'switch-engine 3911'; do
  >     set -- $game; life $1 -q --at $2 | head -n 1; life $1 -q -e endless | tail -n 1
  > done
  GENERATION 128  POPULATION 24
  SETTLED AT GENERATION 128: 3 STAYING, 2 LEAVING.
  GENERATION 148  POPULATION 28
  SETTLED AT GENERATION 148: 4 STAYING, 2 LEAVING.
  GENERATION 3911  POPULATION 842
  SETTLED AT GENERATION 3911: 175 STAYING, 12 LEAVING.

Each says what it is and who found it.

  $ life glider --at 0 -o - --format cells 2>/dev/null
  !Name: Glider
  !Author: Richard Guy, 1969
  ![...]
  .O
  ..O
  OOO

THE SCRIPTS

Each loads without a warning, has something to show, and fits a screen of 22 rows by 72 columns.

  $ for name in life highlife seeds day-and-night diamoeba maze brians-brain wireworld \
  >     langtons-ant rule-90 rock-paper-scissors
  > do life $name --seed 1 --at 0 2>&1 | sed '$d' | awk 'NR == 1 { ok = $1 == "GENERATION" && $4 > 0 }
  >     length > 72 { ok = 0 } END { print (ok && NR <= 24 ? "fits" : "does not") }'
  > done | grep -c fits
  11

`sh show N ...` prints the picture of generation N.

  $ cat show
  life --at "$@" | sed -e '/^GENERATION/d' -e '/^$/d' -e '/ AT GENERATION/d'

Brian's Brain has the states empty, firing and dying.

  $ echo '2o!' | sh show 1 -s 3,2 -e dead -r brians-brain
  **
  oo
  **

Wireworld has empty, head, tail and wire. An electron runs along the wire.

  $ for n in 0 1 2; do printf 'x = 5, y = 1, rule = WireWorld\nBA3C!' | sh show $n -s 1,5; done
  ~@###
  #~@##
  ##~@#

Langton's ant turns right on white squares, so it walks round a block; then it turns left.

  $ for n in 4 5; do printf '2,3\n1,2\n0,0\nlangtons-ant\n' | sh show $n; done
  .N#
  .##
  <.#
  .##

Its states are numbered as in Golly's Langtons-Ant, so that program's patterns open.

  $ printf 'x = 9, y = 1\nABCDEFGHI!' | sh show 0 -s 1,9 -r langtons-ant
  #^>v<NESW

Rule 90 draws Sierpinski's triangle.

  $ printf '4,7\nEDGE dead\n1,4\n0,0\nrule-90\n' | sh show 3 | tr -c '.\n ' '[#*]' | tr ' ' .
  ...#...
  ..#.#..
  .#...#.
  #.#.#.#

NAMES

Case, hyphens, underscores and apostrophes do not matter.

  $ for name in BriansBrain "brian's_brain" RPentomino GOSPER_GUN; do life --check "$name"; done

A text file of the same name comes first. A folder or a program does not.

  $ echo '3o!' >block; mkdir boat; printf '\177ELF\002\001\001\000' >loaf
  $ sh ending block boat loaf
  3 STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.
  5 STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.
  7 STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.

An unknown name gets the nearest.

  $ life glidr
  life: no file, shipped script or pattern is called "glidr": did you mean "glider"?
  [1]
  $ life pulsar.rle
  life: no file, shipped script or pattern is called "pulsar.rle": did you mean "pulsar"?
  [1]

HELP tells of every shipped name what it is and how to play it, and each way that it gives works.
LIFE is also the name of the directions, which come first.

  $ life help WireWorld
  wireworld - A shipped rule script

    Electrons that run along wires
    Found by Brian Silverman in 1987.[...]
    life wireworld          from the command line
    OLD wireworld           at a prompt; then RUN
    RULE wireworld          its laws alone, for your own cells

  A typed cell is '#'.  For another symbol, type row,column,symbol:
  [...]  @  head
  [...]
  $ life help gosper
  gosper-gun - A shipped pattern

    Found by Bill Gosper, 1970
    Fires a glider every 30 generations
  [...]
  $ life --list | awk '/^  / && $1 != "life" { print $1 }' | while read -r name; do life help $name; done >pages
  $ sed -n 's/ - A shipped.*//p' pages >paged; life --list | awk '/^  / && $1 != "life" { print $1 }' | diff paged -
  $ grep -e '.\{73\}' -e edge: -e Pos= pages
  [1]
  $ awk -F '  ' '/^  (OLD|RULE|PUT) / { print "NEW\n22,72\n" $2 }' pages | { cat; echo BYE; } | life --seed 1
