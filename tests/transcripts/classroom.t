--counts, RANDOM with a symbol, and several densities. help/CLASSROOM.HLP has the plain cases.

COUNTS. A heading is quoted and starts no formula. An alias that a terminal might obey is not used.

  $ printf "world 3 1 '.' 7 '.' '=' '\"' ',' 'a' 'b' 'c' alias set live 'a' set @risk 'a' set x\033y 'b' set live2 'c' end
  > rules count end setup cell '=' 0 0 linex 'c' 1 0 2 end" | life --csv --counts 2>/dev/null
  generation,population,births,deaths,"'=","""",",","'@risk","b","live2"
  0,3,0,0,1,0,0,0,0,2
  1,3,0,0,1,0,0,0,0,2

The columns add up to the population, and are JSON's counts.

  $ life epidemic --seed 2 --csv --counts 2>/dev/null | awk -F , 'NR > 1 && $2 != $5 + $6 + $7'
  $ life epidemic --seed 2 --at 9 --csv --counts 2>/dev/null | tail -n 1; life epidemic --seed 2 --at 9 --json --counts 2>/dev/null
  9,1260,0,0,1177,60,23
  {"generation":9,"population":1260,"counts":{"o":1177,"#":60,"+":23},"bounds":[2,2,19,71],"ending":"stopped","seed":2}

The headings come again when the columns change, and only then.

  $ printf '%s\n' 5,5 3,2:3,4 STEP STEP 'SET COUNTS' STEP STEP 'RULE brians-brain' STEP BYE | life --csv 2>/dev/null
  generation,population,births,deaths
  0,3,0,0
  1,3,2,2
  2,3,2,2
  generation,population,births,deaths,"*"
  3,3,2,2,3
  4,3,2,2,3
  generation,population,births,deaths,"firing","dying"
  4,3,0,0,3,0
  5,7,4,0,4,3
  $ life glider --counts
  life: --counts adds to --csv or --plot: give one of those too
  [2]

A plot of one symbol is that of the population, and a board that repeats is skipped as it is there.

  $ life pulsar --plot --at 1e12 >plain; life pulsar --plot --at 1e12 --counts | cmp - plain
  $ life wireworld --plot --counts --at 1e12 | sed -n '1p;2p;17,18p' | cut -c 1-50
  POPULATION  @ "head"  ~ "tail"  # "wire"
  144 |#
      |@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@@
    0 |@


RANDOM. The symbol is named as a cell's is, and may be the fill.

  $ for symbol in fire FIRE '#' "'#'" '% fire'; do
  >     printf '%s\n' 2,9 'RULE forest-fire' 'RANDOM 100' "RANDOM 50 $symbol" 'RANDOM 20% empty' 0,0 | life --seed 1 --at 0 | sed -n 2,3p | xargs
  > done | uniq
  T#TT.#.T# #.#TTT#TT
  $ printf '%s\n' 2,9 'RULE forest-fire' 'RANDOM 5 fyre' | life --seed 1; printf '%s\n' 2,9 'RANDOM 5 x' | life
  life: <stdin>:3:10: unknown alias "fyre": did you mean "fire"?
  life: <stdin>:2:10: these laws have no symbol "x": they have ".*"
  [1]


DENSITIES. Each game is what it would be alone.

  $ for percent in 10 20 25 37.5 50; do echo DENSITY $percent; life --random $percent --seed 7 -s 6,9 -g 3; done >alone
  $ life --random '10, 20%,25:60:12.5' --seed 7 -s 6,9 -g 3 | cmp - alone
  $ life --random 0,100 -s 2,2 --seed 1 --csv; life --random 0,100 -s 2,2 --seed 1 --json -q
  density,generation,population,births,deaths
  0,0,0,0,0
  EXTINCT AT GENERATION 0.
  100,0,4,0,0
  100,1,4,0,0
  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.
  {"generation":0,"population":0,"counts":{"*":0},"bounds":null,"ending":"extinct","density":0}
  EXTINCT AT GENERATION 0.
  {"generation":1,"population":4,"counts":{"*":4},"bounds":[1,1,2,2],"ending":"stable","same_as":0,"period":1,"density":100}
  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.
  $ for list in 10,,20 10,101 5:95 5:95:0 95:5:5 5:x:5; do life --random $list; done; life --random 1,2 -o a.rle
  life: --random: expected a percentage from 0 to 100, found nothing
  life: --random: expected a percentage from 0 to 100, found "101"
  life: --random: expected percentages that rise, as in FIRST:LAST:STEP, found "5:95"
  life: --random: expected percentages that rise, as in FIRST:LAST:STEP, found "5:95:0"
  life: --random: expected percentages that rise, as in FIRST:LAST:STEP, found "95:5:5"
  life: --random: expected a percentage from 0 to 100, found "x"
  life: several densities are several games, so they take no -i, --watch or --output
  [2]

So is each soup, under any law.

  $ for game in '-r forest-fire -e dead' '-r bosco -e endless' '-r B3/S23 -e endless' '-r B0/S -e wrap'; do
  >     for percent in 40 50; do for seed in 4 5; do
  >         life $game -s 16,16 --random $percent --seed $seed --at 9 -q | sed -n "s/^GENERATION 9  POPULATION \(.*\)/$percent,$seed,9,\1,stopped/p"
  >     done; done >alone
  >     life $game --random 40,50 --seed 4 --soups 2 --at 9 --csv | sed 1d | cmp - alone
  > done
  $ life --random 30:30:1 --soups 1 --csv; life --random 30 --soups 1 --csv --counts
  density,seed,generation,population,ending
  30,1,163,37,settled
  seed,generation,population,ending,"*"
  1,163,37,settled,37
  $ life --random 0,100 -s 2,2 --soups 1; life --random 0,100 -s 2,2 --soups 1 --json
  DENSITY 0
  SOUPS 1  SEEDS 1 TO 1  UNSETTLED 0
  COUNT  SEED  CODE  NAME  KIND
  LONGEST: SEED 1, GENERATION 0.
  DENSITY 100
  SOUPS 1  SEEDS 1 TO 1  UNSETTLED 0
  COUNT  SEED  CODE    NAME   KIND
      1     1  xs4_33  BLOCK  STILL LIFE
  LONGEST: SEED 1, GENERATION 1.
  {"generation":0,"population":0,"counts":{"*":0},"bounds":null,"ending":"extinct","seed":1,"objects":[],"density":0}
  {"generation":1,"population":4,"counts":{"*":4},"bounds":[1,1,2,2],"ending":"stable","same_as":0,"period":1,"seed":1,"objects":[{"count":1,"code":"xs4_33","name":"BLOCK"}],"density":100}
  $ life --soups 2 -r forest-fire --csv
  life: laws with chance are only stepped, so they have soups only with "--csv" and "--at"
  [1]

A game with chance tells its seed, as a random board does.

  $ life epidemic -q >once 2>told; seed=$(sed -n 's/.*"--seed \([0-9]*\)".*/\1/p' told); life epidemic -q --seed "$seed" | cmp - once
  $ printf '%s\n' 3,3 2,2 0,0 epidemic | life -q 2>&1 | grep -ci 'the seed is'
  1
  $ life epidemic --seed 5 --at 1 --json 2>/dev/null | sed 's/.*"ending"//'
  :"stopped","seed":5}

Soups under laws with chance have a column for each symbol too.

  $ life --rule forest-fire --size 50,50 --random 20:60:20 --soups 2 --at 30 --csv --counts
  density,seed,generation,population,ending,"tree","fire"
  20,1,30,1003,stopped,998,5
  20,2,30,924,stopped,920,4
  40,1,30,796,stopped,743,53
  40,2,30,936,stopped,913,23
  60,1,30,843,stopped,784,59
  60,2,30,283,stopped,258,25
