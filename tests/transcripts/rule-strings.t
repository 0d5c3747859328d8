Rule strings: their spellings, what they mean, and what is refused.

`sh show N ...` prints the picture of generation N. `sh spell RULE...` prints each rule as it is
saved, and `sh try RULE` only reads it.

  $ cat show
  life --at "$@" | sed -e '/^GENERATION/d' -e '/^$/d' -e '/ AT GENERATION/d'
  $ cat spell
  for rule; do
      echo 'o!' | life -r "$rule" --at 0 -o - 2>&1 | sed -n -e 's/^x = .*rule = //p' -e '/^life:/p'
  done | uniq
  $ cat try
  echo 'o!' | life --check -r "$1"

BIRTH AND SURVIVAL

All of these are one rule.

  $ sh spell B36/S23 b36/s23 B36S23 S23/B36 s23b36 23/36 B63/S32 'B36 / S23' B36_S23 HighLife
  B36/S23

Either list may be empty.

  $ sh spell B234 B234/ B234/S /234 S/B234
  B234/S
  $ sh spell B/S23 23/ S23
  B/S23

Six neighbours give a birth in HighLife, and not in Life.

  $ printf '***\n...\n***\n' | sh show 1 -s 5,3 -r B36/S23
  .*.
  .*.
  .*.
  .*.
  .*.
  $ printf '***\n...\n***\n' | sh show 1 -s 5,3 -r B3/S23
  .*.
  .*.
  ...
  .*.
  .*.

The rule prompt takes a string. Under B2/S nothing survives.

  $ printf '3,4\n2,2\n2,3\n0,0\nB2/S\n' | sh show 1
  .**.
  ....
  .**.

B0 is played as it is written, on the real board.

  $ printf '3,3\nEDGE dead\n0,0\nB0/S\n' | life | grep GENERATION
  GENERATION 0  POPULATION 0
  GENERATION 1  POPULATION 9
  GENERATION 2  POPULATION 0
  STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.

NEIGHBOURHOODS

V counts only N, W, E and S. H leaves out NE and SW.

  $ echo 'o!' | sh show 1 -s 3,3 -r B1/SV
  .*.
  *.*
  .*.
  $ echo 'o!' | sh show 1 -s 3,3 -r b1/s0h
  **.
  ***
  .**
  $ sh spell 012/13v B2/S34H
  B13/S012V
  B2/S34H

GENERATIONS

  $ sh spell 345/2/4 B2/S345/C4 b2s345/c4 B2/S345/4 S345/B2/C4
  345/2/4
  $ sh spell /2/3 B2/S/C3 "Brian's Brain"
  /2/3
  $ sh spell 23/3/2
  B3/S23

A counter that does not survive fades through the other states. Only state 1 is a neighbour, and
nothing is born on a fading square.

  $ for n in 0 1 2 3; do printf '1,7\nEDGE dead\n1,4\n0,0\n/1/4\n' | sh show $n; done
  ...*...
  ..*a*..
  .*aba*.
  *ab.ba*

There may be 64 states: the last is printed "9".

  $ for n in 26 27 52 53 62 63; do echo 'o!' | sh show $n -s 1,1 -r //64; done | paste -s -d ' ' -
  z A Z 0 9 .

The number of states may follow a G, or come first as Catagolue has it.

  $ sh spell B2/S345/G4 g4b2s345 G4/B2/S345
  345/2/4

Without its slash, "C4" is a letter and a count. That is not what was meant if the counts then fall.

  $ sh try B2/S345C4
  life: --rule: in the rule "B2/S345C4", "C" would be an arrangement of neighbours: a number of states follows "/C"
  [2]
  $ sh spell B3/S2C3
  life: --rule: warning: in the rule "B3/S2C3", "C" is read as an arrangement of neighbours: a number of states follows "/C"
  B3/S2c3

COMMAS AND RANGES

  $ sh spell B3/S1-5 B3/S1,2,3,4,5 'B3/S1-3, 4, 5' 1-5/3 B3/S12-45 'B3/S1-5 (Maze)'
  B3/S12345
  $ sh spell B3/S2a-4c B3/S2-a-4
  B3/S2a34c
  B3/S2-a34
  $ printf '3,3\n2,2\n0,0\n2,3/3,6\n' | life --at 0 -o - 2>&1 | grep rule
  x = 1, y = 1, rule = B36/S23

Nothing is passed over.

  $ for rule in 'B3/S23 4' B3-a3-c/S23 B3/S1-43 B3/S5-1 B3/S2,34 B3/S23,4 B3/S2, 'B3/S23 (Life) x'; do sh try "$rule"; done
  life: --rule: in the rule "B3/S23 4", a blank cuts the counts in two
  life: --rule: in the rule "B3-a3-c/S23", the count 3 is named twice: give all its letters together
  life: --rule: in the rule "B3/S1-43", the count 3 is named twice
  life: --rule: in the rule "B3/S5-1", the range 5-1 does not rise
  life: --rule: in the rule "B3/S2,34", put a comma between all the counts of a list, or none
  life: --rule: in the rule "B3/S23,4", put a comma between all the counts of a list, or none
  life: --rule: in the rule "B3/S2,", expected a count after the comma, found nothing
  life: --rule: in the rule "B3/S23 (Life) x", expected a count of neighbours, found "(Life) x"
  [2]
  $ sh spell B33/S2a2c
  B3/S2ac

HEXAGONAL ISOTROPIC RULES

`sh ring RULE` sets each of the 64 arrangements of the ring N E SE S W NW round an empty square, and
prints those that give a birth, each as the least of its turns.

  $ cat ring
  awk 'BEGIN { print "3,256"; split("1,2 2,3 3,3 3,2 2,1 1,1", at, " ")
      for (n = 0; n < 64; n++) for (i = 0; i < 6; i++)
          if (int(n / 2 ^ i) % 2) { split(at[i + 1], p, ","); print p[1], 4 * n + p[2] } }' |
      life -r "$1" -e dead --at 1 | sed -n 3p | awk '{ for (n = 0; n < 64; n++) if (substr($0, 4 * n + 2, 1) == "*") {
          s = ""; for (i = 0; i < 6; i++) s = s (int(n / 2 ^ i) % 2)
          least = s; for (i = 2; i <= 6; i++) if (substr(s s, i, 6) < least) least = substr(s s, i, 6)
          print least } }' | sort | uniq -c | xargs
  $ for birth in 2o 2m 2p 3o 3m 3p 4o 4m 4p 3-m; do sh ring B$birth/SH; done
  6 000011
  6 000101
  3 001001
  6 000111
  6 001011 6 001101
  2 010101
  6 001111
  6 010111
  3 011011
  6 000111 2 010101
  $ sh spell B2o/S2m34H b2omp/s34h
  B2o/S2m34H
  b2omp/s34h
  $ sh try B1o/SH; sh try "B2o/S$(printf '%0180d' 0)H"
  life: --rule: in the rule "B1o/SH", the count 1 has no letter "o" together with V or H
  life: --rule: the rule "B2o/S0000000000000000000000000000000000000000000000000000000000000000000000..." is too long: the limit is 180 characters
  [2]

ISOTROPIC RULES

`sh letters COUNT` reads lines of a letter and its arrangement of neighbours. It sets all the
arrangements side by side, and prints for each letter's rule those whose middle square gets a
counter: its own and no other. With a second argument, the arrangement is of the empty squares.

  $ cat letters
  cat >table
  awk -v empty="$2" 'BEGIN { print "3,60"; split("NW N NE W - E SW S SE", at) }
      { for (i = 0; i < 9; i++)
          if (i != 4 && (index($0 " ", " " at[i + 1] " ") > 0) == (empty == ""))
              print int(i / 3) + 1, 4 * NR - 3 + i % 3 }' table >arrangements
  for letter in $(cut -c 1 table); do
      life arrangements -r "B$1$letter/S" -e dead --at 1 | sed -n 3p | cat - table |
          awk 'NR == 1 { row = $0; next } substr(row, 4 * NR - 6, 1) == "*" { printf "%s", $1 }'
      printf ' '
  done
  echo
  $ cat one
  c SW
  e S
  $ sh letters 1 <one; sh letters 7 empty <one
  c e
  c e
  $ cat two
  c SW SE
  e W S
  a SW S
  i W E
  k E SW
  n NW SE
  $ sh letters 2 <two; sh letters 6 empty <two
  c e a i k n
  c e a i k n
  $ cat three
  c NW SW SE
  e W E S
  a W SW S
  i SW S SE
  k NW E S
  n W SW SE
  j W S SE
  q NW S SE
  r W E SW
  y NW E SW
  $ sh letters 3 <three; sh letters 5 empty <three
  c e a i k n j q r y
  c e a i k n j q r y
  $ cat four
  c NW NE SW SE
  e N W E S
  a W SW S SE
  i W E SW SE
  k NW E SW S
  n NW SW S SE
  j NW W E S
  q NW E S SE
  r W E SW S
  y NW E SW SE
  t NW W E SW
  w NW W S SE
  z NW W E SE
  $ sh letters 4 <four
  c e a i k n j q r y t w z

After "-", all but those. The two counters that touch are "a" to every square that sees both.

  $ printf '*.*..**\n' | sh show 1 -s 3,7 -r B2-a/S
  .*.....
  .*.....
  .*.....
  $ sh spell B2-a/S12 b2CEIKN/s12 12/2-a
  B2-a/S12
  $ sh spell B3/S2-i34q B3/S2aceikn3
  B3/S2-i34q
  B3/S23

NAMES

A shipped script's name is a rule. A script that amounts to a rule string is saved as one.

  $ sh spell Life seeds DayAndNight diamoeba maze wire_world
  B3/S23
  B2/S
  B3678/S34678
  B35678/S5678
  B3/S12345
  WireWorld
  $ sh spell LifeHistory
  life: --rule: warning: LifeHistory is read as Life: its odd states are the counters
  B3/S23

So is a name that everybody uses, in any case and spacing, in a pattern too.

  $ sh spell 'Day & Night' drylife 2x2 'Star Wars' '34 Life' 'LIFE WITHOUT DEATH' tlife 'Rule 30'
  B3678/S34678
  B37/S23
  B36/S125
  345/2/4
  B34/S34
  B3/S012345678
  B3/S2-i34q
  W30
  $ printf 'x = 1, y = 1, rule = Star Wars:T5,5\nA!' | life --at 0 -o - 2>&1 | grep rule
  x = 1, y = 1, rule = 345/2/4:T5,5
  $ for answer in '2x2' '34 Life' 'Rule 30'; do printf '3,3\n2,2\n0,0\n%s\n' "$answer" | life --at 0 -o - 2>&1 | grep rule; done
  x = 1, y = 1, rule = B36/S125
  x = 1, y = 1, rule = B34/S34
  x = 1, y = 1, rule = W30
  $ sh try 'Rule 31'
  life: --rule: in the rule "W31", expected an even number from 0 to 254, found "31"
  [2]
  $ echo 'CATALOG RULES' | life | sed -e 1d -e '$d' | cut -c 3-22 | while read -r name; do sh try "$name"; done
  $ echo 'CATALOG RULES' | life | grep -i high
    HighLife             B36/S23

A string comes first, then a shipped name, then a path.

  $ echo "world 1 1 '.' 2 '.' '*' rules count state '.' to '*' if '*' may 7 end end" >life.world
  $ cp life.world life; cp life.world B3; cp life.world other.world
  $ sh spell B3 life ./life.world other
  B3/S
  B3/S23
  B7/S012345678
  $ sh try hihglife
  life: --rule: no rule or script is called "hihglife": did you mean "highlife"?
  [2]
  $ sh try rules/none.world
  life: --rule: cannot open "rules/none.world": No such file or directory
  [2]
  $ printf 'x = 1, y = 1, rule = WireWrold\no!' | life
  life: <stdin>:1:22: unknown rule "WireWrold": it is no rule string or well-known name, [...]: did you mean "WireWorld"?
  [1]

SUFFIXES

  $ sh spell B3/S23:T30,20 'life : t30, 20'
  B3/S23:T30,20
  $ sh spell B3/S23:P30
  B3/S23:P30,30

Twisted edges and tubes are in golly.t.

  $ sh try 'B3/S23:T5x5'
  life: --rule: in the rule "B3/S23:T5x5", expected a suffix such as ":T30,20" or ":P30,20", found "x5"
  [2]
  $ sh try 'B3/S23:Q'
  life: --rule: in the rule "B3/S23:Q", expected a suffix such as ":T30,20" or ":P30,20", found "Q"
  [2]
  $ sh try 'B3/S23:T70000'
  life: --rule: 70000 rows by 70000 columns is too many squares: the limit is 2^32 = 4294967296
  [2]

MISTAKES

  $ sh try B39/S23
  life: --rule: in the rule "B39/S23", 9 is too many: a square has 8 neighbours
  [2]
  $ sh try B5/S2V
  life: --rule: in the rule "B5/S2V", 5 is too many: a square has 4 neighbours
  [2]
  $ sh try B7/S2H
  life: --rule: in the rule "B7/S2H", 7 is too many: a square has 6 neighbours
  [2]
  $ sh try B1a/S
  life: --rule: in the rule "B1a/S", the count 1 has no letter "a"
  [2]
  $ sh try B2a/S2V
  life: --rule: in the rule "B2a/S2V", the count 2 has no letter "a" together with V or H
  [2]
  $ sh try B2/S/
  life: --rule: in the rule "B2/S/", expected the number of states, found nothing
  [2]
  $ sh try B2/S/C1
  life: --rule: in the rule "B2/S/C1", the number of states must be from 2 to the limit of 95
  [2]
  $ sh try B2/S/C96
  life: --rule: in the rule "B2/S/C96", the number of states must be from 2 to the limit of 95
  [2]
  $ sh try 2x/3
  life: --rule: in the rule "2x/3", expected "/", found "x/3"
  [2]

In a file, the message points at the place.

  $ printf 'x = 1, y = 1, rule = B3/S29\no!' | life
  life: <stdin>:1:27: in the rule "B3/S29", 9 is too many: a square has 8 neighbours
  [1]
