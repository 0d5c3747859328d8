SETTLED IS A PROOF. `judge` puts two things on the plane. It tells whether after 10^10 generations
they are as they would be alone, which is found by leaping, and then how a short game ends.

  $ cat judge.sh
  plane() { printf '%s\n' 5,5 'EDGE endless' "$@"; }
  later() { plane "$@" | life --at 1e10 -q -o - --format life106 2>/dev/null | grep -v '#'; }
  judge() {
      { later "$1"; later "$2"; } | sort >alone
      later "$1" "$2" | sort | cmp -s - alone && printf 'pass: ' || printf 'meet: '
      plane "$1" "$2" | life -q -g 50 | tail -n 1
  }

A glider comes to a block after 10^9 generations, in the last lane that strikes and the first that
misses, on either side.

  $ . ./judge.sh; for lane in -7 -6 5 6; do
  >     judge 'PUT glider 1,1' "PUT block 250000001,$((250000001 + lane))"
  > done
  pass: SETTLED AT GENERATION 0: 1 STAYING, 1 LEAVING.
  meet: STOPPED AT GENERATION 50.
  meet: STOPPED AT GENERATION 50.
  pass: SETTLED AT GENERATION 0: 1 STAYING, 1 LEAVING.

A fast ship behind a slow one, then a lane further down, then ahead of it.

  $ . ./judge.sh; for at in 12,1 13,1 1,2000000001; do
  >     judge "PUT lwss $at" 'PUT loafer 1,1000000001 TURN 3'
  > done
  meet: STOPPED AT GENERATION 50.
  pass: SETTLED AT GENERATION 0: 0 STAYING, 2 LEAVING.
  pass: SETTLED AT GENERATION 0: 0 STAYING, 2 LEAVING.

Two gliders have the same paths each time, which cross. One gets there ever earlier.

  $ . ./judge.sh; for lead in 0 4 5 1000; do
  >     judge 'PUT glider 1,1' "PUT glider $((1 + lead)),$((1000001 - lead)) FLIP"
  > done
  meet: STOPPED AT GENERATION 50.
  meet: STOPPED AT GENERATION 50.
  pass: SETTLED AT GENERATION 0: 0 STAYING, 2 LEAVING.
  pass: SETTLED AT GENERATION 0: 0 STAYING, 2 LEAVING.

A ship passes a pentadecathlon in each of its 15 phases. Some meetings leave no trace, so here the
truth is whether the populations add up in every generation. The game that is judged has the ship
start a million periods further back. Each line counts the phases with that result.

  $ . ./judge.sh; series() { plane "$@" | life --csv --through 200 2>/dev/null | cut -d, -f2; }
  > still='PUT pentadecathlon 1,1'; series "$still" >still
  > for column in 30 32 34 36 38 40 42 44 46 48 50 52 54 56 58; do
  >     series "PUT lwss 8,-$column" >moving
  >     series "PUT lwss 8,-$column" "$still" | paste - moving still |
  >         awk 'NR > 1 && $1 != $2 + $3 { met = 1 } END { printf met ? "meet: " : "pass: " }'
  >     plane "PUT lwss 8,-300000$column" "$still" | life -q -g 50 | tail -n 1
  > done | sort | uniq -c | sed 's/^ *//'
  5 meet: STOPPED AT GENERATION 50.
  10 pass: SETTLED AT GENERATION 0: 1 STAYING, 1 LEAVING.

Objects with one velocity end as ever. No picture is printed past the settled generation, and play
can go on from it.

  $ . ./judge.sh; plane 'PUT glider 1,1' 'PUT glider 1,20' | life -q | tail -n 1
  SPACESHIP AT GENERATION 4: SAME AS GENERATION 0, PERIOD 4, MOVED 1,1.
  $ life r-pentomino -e endless --scale 64 | grep -c '^GENERATION'
  1104
  $ printf '%s\n' 'OLD r-pentomino' 'EDGE endless' RUN 'STEP 4' BYE | life -q -i 2>/dev/null
  GENERATION 1103  POPULATION 116
  SETTLED AT GENERATION 1103: 19 STAYING, 6 LEAVING.
  GENERATION 1107  POPULATION 116
  $ for last in 1102 1103; do life r-pentomino -e endless -q -g $last | tail -n 1; done
  STOPPED AT GENERATION 1102.
  SETTLED AT GENERATION 1103: 19 STAYING, 6 LEAVING.


THE CUT is as fine as can be, but for what touches and for pieces that need one another.

  $ printf '%s\n' 40,40 'PUT block 2,2' 'PUT block 2,5' 'PUT ship-tie 8,2' 'PUT beacon 2,20' \
  >     'PUT aircraft-carrier 8,12' 30,9:32,9 30,15:32,15 28,11:28,13 34,11:34,13 CENSUS BYE | life
  COUNT  CODE            NAME              KIND
      4  xp2_7           BLINKER           OSCILLATOR, PERIOD 2
      2  xs4_33          BLOCK             STILL LIFE
      1  xp2_318c        BEACON            OSCILLATOR, PERIOD 2
      1  xs12_g8o653z11  SHIP-TIE          STILL LIFE
      1  xs6_39c         AIRCRAFT CARRIER  STILL LIFE

A gun, its stream and the eater at the end of it are one oscillator.

  $ printf '%s\n' 60,60 'PUT gosper-gun 2,2' 'PUT eater-1 22,36 TURN 2' | life --census
  GENERATION [...]
  COUNT  CODE [...]
      1  xp30_[...]  -     OSCILLATOR, PERIOD 30
  STABLE AT GENERATION [...], PERIOD 30.

So are they when a glider takes more than 1024 generations over the way; and so are two guns whose
streams destroy each other, near or far. What stands by is counted apart.

  $ cat flight.sh
  printf '%s\n' 5,5 'EDGE endless' 'PUT gosper-gun 2,2' 'PUT block -9,1' "$1" | life --census |
      sed -e 1,2d -e 's/[xo][pv][0-9a-z_]*//' | xargs
  $ sh flight.sh 'PUT eater-1 322,336 TURN 2'
  1 - OSCILLATOR, PERIOD 30 1 xs4_33 BLOCK STILL LIFE STABLE AT GENERATION [...], PERIOD 30.
  $ for column in 201 701; do sh flight.sh "PUT gosper-gun 3,$column FLIP"; done | sed 's/ AT GEN.*//'
  1 - OSCILLATOR, PERIOD 30 1 xs4_33 BLOCK STILL LIFE STABLE
  1 - OSCILLATOR, PERIOD 30 1 xs4_33 BLOCK STILL LIFE STABLE

A block in the four corners of a torus is whole. A ring round it is no object, nor is what leans on
a dead edge, with all that it needs, nor what is still changing.

  $ printf '8,8\n1,1 1,8 8,1 8,8\n' | life -e wrap --census
  GENERATION 1  POPULATION 4
  COUNT  CODE    NAME   KIND
      1  xs4_33  BLOCK  STILL LIFE
  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.
  $ printf '8,8\n4,1:4,8\n' | life -e wrap --census -r B/S2 | sed -n 3p
      8  -     -     COUNTERS IN NO OBJECT
  $ life gosper-gun -e dead --census
  GENERATION 67  POPULATION 48
  COUNT  CODE  NAME  KIND
     48  -     -     COUNTERS IN NO OBJECT
  STABLE AT GENERATION 67: SAME AS GENERATION 7, PERIOD 60.
  $ printf '20,20\n2,2 2,3\nPUT block 15,15\n' | life --census --at 0
  GENERATION 0  POPULATION 6
  COUNT  CODE    NAME   KIND
      1  xs4_33  BLOCK  STILL LIFE
      2  -       -      COUNTERS IN NO OBJECT
  STOPPED AT GENERATION 0.

An object of Life keeps its name under laws where it does just the same, and not where it only
shares one phase. With three states there is a shape for each bit, from a string or a script.

  $ life block --rule B36/S23 --census | sed -n 3p
      1  xs4_33  BLOCK  STILL LIFE
  $ life clock --rule B34/S2 --census | sed -n 3p
      1  xp2_2a54  -     OSCILLATOR, PERIOD 2
  $ life xq1_03_3 --rule /2/3 --census
  GENERATION 1  POPULATION 4
  COUNT  CODE      NAME  KIND
      1  xq1_03_3  -     SPACESHIP, PERIOD 1, SPEED C ORTHOGONAL
  SPACESHIP AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1, MOVED 0,1.
  $ printf '9,9\nRULE brians-brain\nPUT xq1_3_03 3,3 TURN 1\nCENSUS\nBYE\n' | life | sed -n 2p
      1  xq1_03_3  -     SPACESHIP, PERIOD 1, SPEED C ORTHOGONAL

Ships that are 10^18 squares away are counted like any others: the acorn sends out 13.

  $ life acorn --at 4e18 --census | grep -e GLIDER -e 'NO OBJECT'
     13  xq4_153   GLIDER   SPACESHIP, PERIOD 4, SPEED C/4 DIAGONAL

A title may still be the word.

  $ printf 'CENSUS\n3,3\n2,1:2,3\n' | life -q 2>/dev/null | tail -n 1
  STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.


NAMES AND CODES. Each name in the catalog is a pattern, and is counted as itself.

  $ echo 'CATALOG OBJECTS' | life | sed 1d >objects; [ "$(wc -l <objects)" -gt 70 ]
  $ while read -r name code; do
  >     life "$name" -e endless --census | awk -v code="$code" '$1 == 1 && $2 == code' | grep -q . ||
  >         echo "$name"
  > done <objects
  $ for code in 'xs4_3!' xs5_33 xs4_ xp2_y xs4_33_33 ov_s100 xs4; do life "$code" && echo played; done
  life: xs4_3!:1:6: expected a digit or a letter in the code, found "!"
  life: xs5_33:1:1: the code says 5 counters, but its shape has 4
  life: xs4_:1:1: the code's shape has no counters
  life: xp2_y:1:6: expected a digit or a letter in the code, found nothing
  life: xs4_33_33:1:1: this code is for laws with more than two states: [...]
  life: ov_s100:1:1: "ov_s100" is no code with a shape in it
  life: xs4:1:1: expected a code such as "xq4_153", [...]
  [1]


SOUPS are the games of their seeds, whatever the threads.

  $ for seed in 7 8 9 10 11 12; do
  >     life --random 50 -s 16,16 -e endless --seed $seed -q | tr A-Z a-z | tr '\n' ' ' |
  >         awk -v seed=$seed '{ print seed "," $2 "," $4 "," $5 }'
  > done >games
  $ life --soups 6 --seed 7 --csv | sed 1d | diff games -
  $ life --soups 200 --threads 1 >one; life --soups 200 --threads 3 | diff one -; head -n 1 one
  SOUPS 200  SEEDS 1 TO 200  UNSETTLED 0

Only the first ten that do not settle are named.

  $ life --soups 12 --generations 5 | sed -n '1,3p;$p'
  SOUPS 12  SEEDS 1 TO 12  UNSETTLED 12
  COUNT  SEED  CODE  NAME  KIND
  UNSETTLED: SEED 1.
  UNSETTLED: SEED 10.
  $ life --soups 1 --rule B2/S --csv
  seed,generation,population,ending
  1,1024,[...],growing

What does not go with them is refused.

  $ life --soups 0
  life: --soups: expected a whole number from 1 to the limit of 9223372036854775807, found "0"
  [2]
  $ for misfit in glider --plot '--at 5' '-o soup.rle'; do life --soups 3 $misfit; echo $?; done
  life: --soups plays random boards of its own to their endings, so it takes no file
  2
  life: [...] it takes no --plot
  2
  life: [...] it takes no --at without --csv
  2
  life: [...] it takes no --output
  2
  $ life --soups 2 --seed 18446744073709551615
  life: the seeds of --soups would pass the limit of 18446744073709551615
  [2]


CODES AS CATAGOLUE SPELLS THEM

  $ cat codes
  rule=$1; shift
  for cells; do printf 'x = 0, y = 0\n%s!\n' "$cells" | life -r "$rule" -e endless --census -q | grep -o 'x[spq][0-9]*_[0-9a-z_]*'; done

Generations has its own numbers for the states, empty planes at the end are left out, and a
hexagonal object has one code whichever of the twelve ways it lies.

  $ sh codes 345/2/4 'ABC$ABC'; sh codes 23/3/4 '2A$2A'; sh codes B2/S34H 2o 'o$bo' 'o$o'
  xq1_11_66_22
  xs4_33
  xp2_3
  xp2_3
  xp2_3
  $ life xq1_11_66_22 -r 345/2/4 --at 0 -o - 2>/dev/null | tail -n 1
  2A$2B$2C!

A code must say what its shape does, under the laws that are given or else under Life.

  $ for code in xp3_7 xp4_7 xq2_7 xs3_7 xp4_153 xp1_33 xp2_3; do life $code --check; done
  life: xp3_7:1:1: the code's shape is no oscillator of period 3 under Life: name other laws with "--rule", or PUT it after RULE
  life: xp4_7:1:1: the code's shape is no oscillator of period 4 under Life: name other laws with "--rule", or PUT it after RULE
  life: xq2_7:1:1: the code's shape is no spaceship of period 2 under Life: name other laws with "--rule", or PUT it after RULE
  life: xs3_7:1:1: the code's shape is no still life under Life: name other laws with "--rule", or PUT it after RULE
  life: xp4_153:1:1: the code's shape is no oscillator of period 4 under Life: name other laws with "--rule", or PUT it after RULE
  life: xp1_33:1:1: the code's shape is no oscillator of period 1 under Life: name other laws with "--rule", or PUT it after RULE
  life: xp2_3:1:1: the code's shape is no oscillator of period 2 under Life: name other laws with "--rule", or PUT it after RULE
  [1]
  $ life xp2_3 -r B2/S34H --check; life xq4_153 -r B2/S --check
  $ life xp3_3 -r B2/S34H; life xq1_55_33 -r 345/2/4; life xs1_0_0_1 -r wireworld
  life: xp3_3:1:1: the code's shape is no oscillator of period 3 under these laws
  life: xq1_55_33:1:1: the number 3 stands for no state of Generations with 4
  life: xs1_0_0_1:1:1: the rule has no state 4: its states are 0 to 3
  [1]

lifelib's macrocell files number the states in the same way, and say so.

  $ printf '[M2]\n#R 345/2/4\n#CLL state-numbering lifelib\n1 1 6 2 0\n' | life --at 0 -o g.mc >/dev/null; grep CLL g.mc
  #CLL state-numbering golly
  $ life g.mc --at 0 -o - 2>/dev/null | tail -n 1
  AB$C!
  $ printf '#C %020000d\no!' 0 | life --at 0 -o - --format mc 2>/dev/null | awk 'length >= 10000'
