--identify and IDENTIFY; several files and --each; --where; --symmetry.


THE FACTS. These figures are the ones that are published for each object.

  $ life pulsar --identify
  KIND        OSCILLATOR
  NAME        PULSAR
  CODE        xp3_co9nas0san9oczgoldlo0oldlogz1047210127401
  PERIOD      3
  MOD         3
  POPULATION  48 TO 72
  BOX         15,15
  HEAT        42.67
  VOLATILITY  0.73
  SYMMETRY    D8
  RULES       B3/S23 TO B3578/S023678
  $ life glider --identify --json
  {"kind":"spaceship","name":"GLIDER","code":"xq4_153","from":0,"period":4,"moved":[1,1],"speed":"C/4 DIAGONAL","mod":2,"population":[5,5],"box":[3,3],"heat":4.00,"symmetry":"C1","rules":["B3/S23","B3678/S0235678"]}
  $ for name in block boat beehive blinker beacon galaxy eater-1 copperhead queen-bee-shuttle; do
  >     life $name --identify | awk '/^(PERIOD|MOD|SYMMETRY|BOX)/ { printf "%s ", $2 } END { print "" }'
  > done
  1 1 2,2 D8
  1 1 3,3 D2X
  1 1 3,4 D4+
  2 1 3,3 D4+
  2 2 4,4 D4X
  8 8 13,13 C4
  1 1 4,4 C1
  10 10 13,10 D2+
  30 15 22,7 C1

What dies, what becomes one object, what becomes several, and what is several from the start.

  $ printf '%s\n' '!' 'o!' '2o$o!' '4o!' '3o2$7b2o$7b2o!' | sed '1s/.*/x = 0, y = 0\n!/' >few.rle
  $ life few.rle --each --identify --csv
  file,kind,name,code,from,period,moved,speed,mod,population,box,heat,volatility,symmetry,rules,observed,generation,objects,emits
  few.rle:1,dies out,,,0,,,,,,,,,,,,,,
  few.rle:3,dies out,,,1,,,,,,,,,,,,,,
  few.rle:4,still life,BLOCK,xs4_33,1,1,,,1,4,"2,2",,,D8,B/S3 TO B345678/S012345678,,,,
  few.rle:5,still life,BEEHIVE,xs6_696,2,1,,,1,6,"3,4",,,D4+,B/S2 TO B34678/S012345678,,,,
  few.rle:6,oscillator,,,0,2,,,2,7,"5,9",4.00,0.44,C1,B3/S23 TO B345678/S02345678,,,1 xp2_7; 1 xs4_33,
  $ life pi-heptomino --identify
  KIND        SETTLES
  FROM        173
  OBJECTS:
  COUNT  CODE      NAME     KIND
      6  xs4_33    BLOCK    STILL LIFE
      5  xp2_7     BLINKER  OSCILLATOR, PERIOD 2
      2  xs8_6996  POND     STILL LIFE

It looks only as far as --generations, and says what it has seen of growth without an engine.

  $ life acorn --identify -g 100
  KIND        UNKNOWN
  GENERATION  100
  $ echo '2o!' | life --identify -r B2/S --json
  {"kind":"settles","from":5,"objects":[{"count":2,"code":"xq1_609","name":null}]}

Any law that has a census will do. Symmetry goes by the laws, and the rules by their neighbours.

  $ life xq1_03_3 --rule /2/3 --identify --json
  {"kind":"spaceship","code":"xq1_03_3","from":0,"period":1,"moved":[0,1],"speed":"C ORTHOGONAL","mod":1,"population":[4,4],"box":[2,2],"heat":6.00,"symmetry":"D2+"}
  $ echo '2o!' | life -r B2/S34H --identify --json
  {"kind":"oscillator","code":"xp2_3","from":0,"period":2,"mod":2,"population":[2,2],"box":[3,2],"heat":4.00,"volatility":1.00,"symmetry":"D4","rules":["B2/SH","B23456/S23456H"]}
  $ echo 'o!' | life -r B/S0H --identify | tail -n 2
  SYMMETRY    D12
  RULES       B/S0H TO B23456/S0123456H
  $ life block -r B3/S2-i3 --identify | tail -n 2
  BOX         2,2
  SYMMETRY    D8
  $ life block -r B03/S23 --identify
  life: there is no census under "B0" laws that alternate
  [1]
  $ printf "world 3 3 '.' 3 '.' '*' '-' rules count state '.' to '*' if end end\n" >fills.world
  $ life fills.world --identify -e dead
  life: these laws fill the endless plane, so nothing is alone on it
  [1]

Laws with a range or chance have no census, and so no facts; but a piece can be played under them.

  $ life block -r R2,C2,S6-9,B7-8 --identify
  life: [...]no census[...]
  [1]
  $ echo 'o!' >dot.rle
  $ printf '%s\n' 5,5 'RULE R2,C2,S0,B1' 'PUT dot.rle AFTER 1' BYE | life -i 2>&1 | grep ^PLACED
  PLACED.  POPULATION 25.

On a torus one object is whole, even across the seam. A ring round it is no object, but repeats.

  $ printf '%s\n' 8,8 'EDGE wrap' 1,8 1,1 1,2 | life --identify | sed -n 2p
  NAME        BLINKER
  $ life glider -s 1000,999 --identify | sed -n 2p
  NAME        GLIDER
  $ printf '%s\n' 8,8 'EDGE wrap' 1,8 1,1 8,1 | life --identify | sed -n '2p;4p'
  NAME        BLOCK
  FROM        1
  $ printf '%s\n' 4,6 'EDGE wrap' 1,1:1,6 3,1:3,6 | life --identify --json
  {"kind":"still life","from":0,"period":1,"population":[12,12]}
  $ printf '%s\n' 6,6 'EDGE wrap' 'RULE B2/S' 1,1:2,6 | life --identify --json
  {"kind":"dies out","from":1}

Several objects on a torus have the facts that they have on the plane, wherever the seams are. Ships
that go round it have no box.

  $ printf '%s\n' 12,16 'PUT block 2,2' 'PUT blinker 7,5' >two.txt; life two.txt --identify >plane
  $ for move in 0,0 10,11 5,14; do
  >     { cat two.txt; printf '%s\n' 'EDGE wrap' "MOVE $move"; } | life --identify | diff plane -
  > done; grep BOX plane
  BOX         7,6
  $ printf '%s\n' 12,12 'EDGE wrap' 'PUT glider 1,1' 'PUT glider 1,6' | life --identify | sed 5q
  KIND        OSCILLATOR
  PERIOD      48
  POPULATION  10
  HEAT        8.00
  VOLATILITY  1.00
  $ sh "$TESTS/faults/starve.sh" two.txt --edge wrap --identify

IDENTIFY leaves the game where it is, whatever its edge. Under --identify, STEP still plays.

  $ printf '%s\n' 5,5 'EDGE dead' 'PUT glider' IDENTIFY STEP LIST BYE | life -q | sed 2,11d
  KIND        SPACESHIP
  RULES       B3/S23 TO B3678/S0235678
  GENERATION 1  POPULATION 5
  3,2 3,4 4,3 4,4 5,3
  $ printf '%s\n' 5,5 2,2 2,3 3,2 STEP CONT | life --identify -q | head -n 4
  GENERATION 1  POPULATION 4
  KIND        STILL LIFE
  NAME        BLOCK
  CODE        xs4_33


ENGINES. `sh kind LINE...` identifies a list on the plane.

  $ cat kind
  printf '%s\n' 1,1 'EDGE endless' "$@" | life --identify --csv -g 3000 | sed '1d;s/,,,*/ /g'
  $ cat puffer.rle
  3bo$bo3bo$o$o4bo$5o4$b2o$2ob3o$b4o$2b2o2$5b2o$3bo4bo$2bo$2bo5bo$2b6o!
  $ cat rake.rle
  11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$
  8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!
  $ life puffer.rle rake.rle --identify
  FILE puffer.rle
  KIND        PUFFER
  PERIOD      8
  MOVED       0,-4
  EMITS, EACH PERIOD:
  COUNT  CODE   NAME     KIND
      1  xp2_7  BLINKER  OSCILLATOR, PERIOD 2
  FILE rake.rle
  KIND        RAKE
  PERIOD      20
  MOVED       0,10
  EMITS, EACH PERIOD:
  COUNT  CODE     NAME    KIND
      1  xq4_153  GLIDER  SPACESHIP, PERIOD 4, SPEED C/4 DIAGONAL

A gun that will strike a block after 10^9 generations is no gun, and one that will miss it is.

  $ sh kind 'PUT gosper-gun 1,1' 'PUT block 250000000,250000014'
  growing AT GENERATION 1024: 5 MORE EVERY 30 GENERATIONS
  $ sh kind 'PUT gosper-gun 1,1' 'PUT block 250000000,250000034'
  gun 30 1 xq4_153

An oscillator beside a gun is no part of it, whatever its period. Engines that move alike are one,
and those that do not are none.

  $ sh kind 'PUT gosper-gun 1,1' 'PUT figure-eight -14,10'
  gun 30 1 xq4_153
  $ sh kind 'PUT puffer.rle 1,1' 'PUT rake.rle -60,1 FLIP'
  puffer 40,"0,-20" 5 xp2_7; 2 xq4_153
  $ sh kind 'PUT puffer.rle 1,1' 'PUT rake.rle 60,1 TURN 2'
  puffer 40,"0,-20" 5 xp2_7; 2 xq4_153
  $ sh kind 'PUT puffer.rle 1,1' 'PUT gosper-gun 100,100'
  growing AT GENERATION 1024: 65 MORE EVERY 120 GENERATIONS

There the rake's gliders fly away from the puffer's trail. Here they run into it, soon or after a
long way, and so there is no engine.

  $ sh kind 'PUT puffer.rle 1,1' 'PUT rake.rle -60,1 TURN 2'
  unknown 3000
  $ sh kind 'PUT puffer.rle 1,1' 'PUT rake.rle -100000,1 TURN 2'
  growing AT GENERATION 1024: 25 MORE EVERY 40 GENERATIONS


SEVERAL FILES. A bad one loses nothing else.

  $ life block nothing blinker -q
  FILE block
  GENERATION 1  POPULATION 4
  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.
  life: no file, shipped script or pattern is called "nothing": see CATALOG or "--list"
  FILE blinker
  GENERATION 2  POPULATION 3
  STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.
  [1]
  $ life block blinker --csv -g 1 2>/dev/null
  file,generation,population,births,deaths
  block,0,4,0,0
  block,1,4,0,0
  blinker,0,3,0,0
  blinker,1,3,2,2
  $ life block - --json -l <puffer.rle -g 0 2>/dev/null
  {"file":"block","generation":0,"population":4,"counts":{"*":4},"bounds":[11,36,12,37],"ending":"stopped"}
  {"file":"-","generation":0,"population":37,"counts":{"*":37},"bounds":[11,32,28,40],"ending":"stopped"}
  $ life block nothing --check
  life: no file, shipped script or pattern is called "nothing": see CATALOG or "--list"
  [1]
  $ life block boat -o both.rle; life block boat -i; life --each --random 5
  life: this command has several files, so it takes no --output
  life: this command has several files, so it takes no --interactive
  life: --each plays many games, so it takes no --random
  [2]
  $ life block --identify --at 3; life block --identify --plot; life --soups 1 --identify
  life: --identify prints facts and no generation, so it takes no --at
  life: --identify prints facts and no generation, so it takes no --plot
  life: --soups plays random boards of its own to their endings, so it takes no --identify
  [2]

A name stays text, in each form.

  $ echo '2o$2o!' >"$(printf '=a,"b"\033\351')"
  $ life =* block -q | sed -n 1p | tr '\351' e; life =* block --csv 2>/dev/null | sed -n 2p | tr '\351' e
  FILE =a,"b"\x1be
  "./=a,""b""\x1be",0,4,0,0
  $ life =* block --identify --json | cut -c 1-36
  {"file":"=a,\"b\"\u001b\u00e9","kind
  {"file":"block","kind":"still life",

--each takes the patterns of a file one by one, whatever stands between them, and whichever is bad
or cut short. Without it, the second gets a warning.

  $ cat many.rle
  #N First
  x = 3, y = 1
  3o! and a remark!
  The next has a mistake.
  x = 2, y = 2
  2o$2%!
  x = 2, y = 2, rule = B2/S
  2o$2o
  x = 1, y = 1, rule = B/S0
  o!
  That is all.
  $ life many.rle --each -q -g 1
  FILE many.rle:2
  GENERATION 1  POPULATION 3
  STOPPED AT GENERATION 1.
  life: many.rle:6:5: expected a count, a state's letter, "$" or "!", found "%!"
  FILE many.rle:7
  GENERATION 1  POPULATION 8
  STOPPED AT GENERATION 1.
  FILE many.rle:9
  GENERATION 1  POPULATION 1
  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.
  [1]
  $ life many.rle -q -g 0
  life: many.rle:5:1: warning: a second pattern starts here, and is not played: "--each" plays them all
  GENERATION 0  POPULATION 3
  STOPPED AT GENERATION 0.
  $ printf '3,3\n2,2\n' | life --each -q; life --each missing; gzip -c many.rle | head -c 60 | life --each -q
  FILE -
  GENERATION 1  POPULATION 0
  EXTINCT AT GENERATION 1.
  life: no file, shipped script or pattern is called "missing": see CATALOG or "--list"
  life: <stdin>: this gzip data is cut short or damaged
  [1]
  $ life --each </dev/null
  life: <stdin>:1:1: expected the number of rows,columns, such as 5,6, found the end of the input
  [1]

--each reads no further than a pattern's "!". It says so of an @RULE that follows, since another rule
of that name may have been played.

  $ printf 'x = 1, y = 1, rule = WireWorld\nC!\n@RULE WireWorld\n' | life --each -q -g 0
  FILE -:1
  GENERATION 0  POPULATION 1
  STOPPED AT GENERATION 0.
  life: <stdin>:3:1: warning: "--each" does not use this @RULE: save it beside the patterns, as NAME.rule

Many small games have their endings forecast, which changes nothing.

  $ for seed in 1 2 3 4 5 6 7 8 9 10 11 12; do
  >     life --random 40 -s 6,6 --seed $seed -e endless --at 0 -q -o $seed.rle >/dev/null
  >     life $seed.rle --census -g 150
  > done >alone
  $ cat 1.rle 2.rle 3.rle 4.rle 5.rle 6.rle 7.rle 8.rle 9.rle 1[012].rle | life --each --census -g 150 |
  > grep -v ^FILE | diff alone -


WHERE.

  $ printf '%s\n' 20,20 'PUT glider 2,12 TURN 1' 'PUT block 9,9' 'PUT block 3,2' 15,15 >four.txt
  $ life four.txt --where -g 0
  GENERATION 0  POPULATION 14
    AT  MOVED  CODE     NAME    KIND
  2,12   1,-1  xq4_153  GLIDER  SPACESHIP, PERIOD 4, SPEED C/4 DIAGONAL
   3,2      -  xs4_33   BLOCK   STILL LIFE
   9,9      -  xs4_33   BLOCK   STILL LIFE
     -      -  -        -       1 COUNTERS IN NO OBJECT
  STOPPED AT GENERATION 0.
  $ life four.txt --where --json -g 0 2>/dev/null | sed 's/.*"objects"//'
  :[{"count":1,"code":"xq4_153","name":"GLIDER","at":[2,12],"period":4,"moved":[1,-1]},{"count":1,"code":"xs4_33","name":"BLOCK","at":[3,2]},{"count":1,"code":"xs4_33","name":"BLOCK","at":[9,9]}]}
  $ printf '%s\n' 8,8 'EDGE wrap' 1,8 1,1 1,2 'SET WHERE' CENSUS BYE | life
   AT  MOVED  CODE   NAME     KIND
  1,8      -  xp2_7  BLINKER  OSCILLATOR, PERIOD 2


SYMMETRY. A board of each kind is found to have it, under laws that change nothing.

  $ for name in C1 C2 C4 D2+ d2x D4+ D4X D8; do for size in 9,9 70,70; do
  >     life --random 50 --seed 1 -s $size -r B/S012345678 --symmetry $name --identify | grep SYMMETRY
  > done; done | uniq -c | awk '{ printf "%s %s; ", $1, $3 } END { print "" }'
  2 C1; 2 C2; 2 C4; 2 D2+; 2 D2X; 2 D4+; 2 D4X; 2 D8;
  $ printf '%s\n' 2,7 'RANDOM 50' SHOW CLEAR 'RANDOM 50' SHOW BYE | life --seed 1 --symmetry D2+
    1234567
  1 ..***..
  2 .*...*.
    1234567
  1 ***.***
  2 .*...*.
  $ life --random 50 --seed 2 -s 3,3 --symmetry D2X --at 0 | sed -n 2,4p
  .**
  ***
  **.

A soup is the game of its seed, by the fast way too.

  $ life --soups 1 --seed 7 --symmetry C4 --csv | tail -n 1
  7,69,12,stable
  $ life --random 50 -s 16,16 -e endless --seed 7 --symmetry C4 -q
  GENERATION 69  POPULATION 12
  STABLE AT GENERATION 69: SAME AS GENERATION 67, PERIOD 2.
  $ life --random 50 --symmetry C4; life --soups 1 -s 4,5 --symmetry D8; life --symmetry C3
  life: the symmetry C4 needs a square board, and this one is 22,72
  life: the symmetry D8 needs a square board, and this one is 4,5
  life: --symmetry: expected C1, C2, C4, D2+, D2X, D4+, D4X or D8, found "C3"
  [2]


MEMORY. Each allocation fails in turn.

  $ sh "$TESTS/faults/starve.sh" blinker --identify --csv
  $ printf '6,6\nEDGE wrap\n2,2 2,3 2,4\n' | sh "$TESTS/faults/starve.sh" --identify --json
  $ printf '3o!\n2o$2o!\n' | sh "$TESTS/faults/starve.sh" --each --where --json
  $ sh "$TESTS/faults/starve.sh" block boat -q
