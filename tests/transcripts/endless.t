The endless plane. tests/unit/plane.c holds its generations against the naive stepper. The large
populations here are bgolly's, or follow from the laws.

LEAPING. Under these laws one counter becomes a full square, 2n + 1 across.

  $ echo o! | life -r B12345678/S012345678 -e infinite --at 3567587319 -q
  GENERATION 3567587319  POPULATION 50910717129028780321
  STOPPED AT GENERATION 3567587319.
  $ for n in 1000000 1e6 10^6; do life gosper-gun -e endless --at $n -q; done | sort -u
  GENERATION 1000000  POPULATION 166713
  STOPPED AT GENERATION 1000000.
  $ life block -e endless --at 9223372036854775807 -q
  GENERATION 9223372036854775807  POPULATION 4
  STOPPED AT GENERATION 9223372036854775807.

--through goes past an ending, with any edge, and a leap knows its last births and deaths.

  $ life blinker --through 5 --every 2 --csv
  generation,population,births,deaths
  0,3,0,0
  2,3,2,2
  4,3,2,2
  5,3,2,2
  STOPPED AT GENERATION 5.
  $ echo o! | life -r B12345678/S012345678 -e endless --through 2e6 --every 1e6 --csv
  generation,population,births,deaths
  0,1,0,0
  1000000,4000004000001,8000000,0
  2000000,16000008000001,16000000,0
  STOPPED AT GENERATION 2000000.

The plane's figures come from its tiles, and are those of a board that is large enough: with and
without a search for the ending, for every generation or for some, and under each kind of law.

  $ life --random 45 --seed 3 -s 40,70 --at 0 -q -o soup.rle >/dev/null
  $ for rule in life brians-brain B3/S2-i34q bosco; do
  >     printf '400,400\nRULE %s\nPUT soup.rle 180,170\n0,0\n' $rule >game.txt
  >     for options in '--csv --counts -g 25' '--json --through 25 --every 3' '--plot --counts -g 25'; do
  >         life game.txt -e endless $options >plane.out 2>&1
  >         life game.txt -e dead $options 2>&1 | cmp - plane.out && tail -n 1 plane.out
  >     done
  > done | uniq -c | sed "s/^ *//"
  12 STOPPED AT GENERATION 25.

The board catches up with them for a frame of an animation, for a pause, and for the past.

  $ life acorn -e endless --through 300 --every 7 --csv -o rows.gif >/dev/null 2>&1
  $ life acorn -e endless --through 300 --every 7 -o pictures.gif >/dev/null
  $ cmp rows.gif pictures.gif
  $ printf '9,9\nEDGE endless\nPUT acorn 1,1\nSTEP 4000\nBACK 3\nSTEP\nBYE\n' | life -i --csv 2>/dev/null |
  >     grep '^399[78],' | sort | uniq -c | sed "s/^ *//"
  2 3997,868,258,241
  2 3998,857,260,271

Laws that fill an empty board cannot have it.

  $ life block -e endless -r B0/S8/3
  life: [...]these laws fill an empty board, so the edge cannot be endless: choose dead or wrap
  [1]

ENDINGS. GROWING ends only a game without a limit.

  $ for name in diehard pulsar lwss; do life $name -e endless -q | tail -n 1; done
  EXTINCT AT GENERATION 130.
  STABLE AT GENERATION 3: SAME AS GENERATION 0, PERIOD 3.
  SPACESHIP AT GENERATION 4: SAME AS GENERATION 0, PERIOD 4, MOVED 0,[...]2.
  $ echo o! | life -r B12345678/S012345678 -e endless -q
  GENERATION 1024  POPULATION 4198401
  GROWING AT GENERATION 1024: POPULATION WAS 1050625 AT GENERATION 512.
  $ life gosper-gun -e endless -g 1100 -q | tail -n 1
  STOPPED AT GENERATION 1100.

The gain may differ by phase. The populations of generations 1024 to 2048 say the same.

  $ printf 'x = 5, y = 5, rule = B2ce3i/S12\n2ob2o2$o$o3bo$2bo!\n' >puffer.rle
  $ life puffer.rle -e endless -q | tail -n 1
  GROWING AT GENERATION 2048: 276 TO 304 MORE EVERY 144 GENERATIONS.
  $ life puffer.rle -e endless --through 2048 --csv 2>/dev/null | awk -F , '
  >     NR > 1025 { was[$1] = $2; if (($1 - 144) in was) print $2 - was[$1 - 144] }' | sort -nu | sed -n '1p;$p'
  276
  304

A gun is not GROWING if its gliders will come to an eater, however far off that is. Four generations
more are needed for each square.

  $ for far in 0 1000 1000000000 1000000000000; do
  >     printf '%s\n' 9,40 'EDGE endless' 'PUT gosper-gun 1,1' "PUT eater-1 $((300 + far)),$((311 + far))" |
  >     life -q | tail -n 1; done
  STABLE AT GENERATION 1201: SAME AS GENERATION 1141, PERIOD 60.
  STABLE AT GENERATION 5201: SAME AS GENERATION 5141, PERIOD 60.
  STABLE AT GENERATION 4000001201: SAME AS GENERATION 4000001141, PERIOD 60.
  STABLE AT GENERATION 4000000001201: SAME AS GENERATION 4000000001141, PERIOD 60.

Nor is it if a glider will come from afar and wreck it. Too little memory to see that is an error.

  $ printf '%s\n' 1,1 'EDGE endless' 'PUT gosper-gun 1,1' 'PUT glider -100000,-99988' >wreck.txt
  $ life wreck.txt -q | tail -n 1
  SETTLED AT GENERATION 400077: 4 STAYING, 13334 LEAVING.
  $ life wreck.txt -q --memory 1 2>&1 | tail -n 1
  life: this needs more than the 1 MB of "--memory"

Looking for an ending leaps, and a game that is taken up late counts its 1024 generations from there.

  $ life gosper-gun -e endless -g 1e18 -q | tail -n 1
  STOPPED AT GENERATION 1000000000000000000.
  $ for far in 10 1000000000; do printf '%s\n' 1,1 'EDGE endless' 'PUT glider 1,1' "PUT block $far,$far" | life -q | tail -n 1; done
  EXTINCT AT GENERATION 26.
  EXTINCT AT GENERATION 3999999986.
  $ printf '%s\n' 'OLD gosper-gun' 'EDGE endless' 'GOTO 2000000' CONT | life -q | tail -n 1
  GROWING AT GENERATION 2001024: 5 MORE EVERY 30 GENERATIONS.
  $ printf '%s\n' 1,1 'EDGE endless' 'RULE B12345678/S012345678' 1,1 'GOTO 100' CONT | life -q | tail -n 1
  GROWING AT GENERATION 1124: POPULATION WAS 1500625 AT GENERATION 612.

The ending does not depend on what is printed. Under these laws the bar has a period of 1022, a
domino is a still life, and the ship leaves them. Without the ship, and with a longer bar, the
period is too long for an object, and the repeat is found all the same, as on a board.

  $ { printf '%s\n' 5,5 'EDGE endless' 'RULE B36/S125' 'PUT xq8_2je4 -100,-100' 1001,1:1002,36 '-9,1'
  >     awk 'BEGIN { for (row = 2004; row < 4500; row += 4) print row ",1 " row ",2" }'; } >bar.txt
  $ for options in -q '-q -g 1' '-q -g 2000' --csv '--json --every 100'; do life bar.txt $options 2>&1 | tail -n 1; done | uniq -c | sed "s/^ *//"
  5 SETTLED AT GENERATION 1: 625 STAYING, 1 LEAVING.
  $ for edge in endless dead; do printf '%s\n' 200,200 'RULE B36/S125' 100,70:101,113 | life -q -e $edge | tail -n 1; done | uniq -c | sed "s/^ *//"
  2 STABLE AT GENERATION 4094: SAME AS GENERATION 0, PERIOD 4094.
  $ bars() { for last in 77 79 87 91 95 111 117 121 123 129 139; do
  >     printf '%s\n' 200,200 'RULE B36/S125' 100,70:101,$last | life -q -e "$1"; done; }
  > bars endless >plane; bars dead | cmp - plane && grep -c STABLE plane
  11

Nor does it for a large board with several long periods, or whose population swings widely: here are
17000 blocks with periods 9, 11, 13, 14 and 17, and then tumblers in step, close together and far
apart. A glider leaves each.

  $ array() { printf '%s\n' 1,1 'EDGE endless' 'PUT glider -3000,5000'
  >     awk -v count="$1" -v code="$2" -v gap="$3" 'BEGIN { for (i = 0; i < count; i++)
  >         print "PUT " code " " 100 + gap * int(i / 150) "," gap * (i % 150) + 1 }'; }
  > { array 17000 block 4; printf 'PUT %s\n' 'xp14_j9d0d9j 10,10' 'xp9_039e0o4czolnhlla23zw66 10,210' \
  >     'xp11_0g842130v1oozra888ab43zx33 10,60' 'xp13_g88bdggzdlgg5qajozx65 10,110' \
  >     'xp17_xo4o796o8gzc93s254ll6p7oi6zx11x343 10,160'; } >periods.txt
  > array 6000 xp14_j9d0d9j 14 >tumblers.txt
  > array 2000 xp14_j9d0d9j 37 >apart.txt
  $ for file in periods.txt tumblers.txt apart.txt; do for options in -q '--csv -g 50'; do
  >     life $file $options 2>&1 | tail -n 1; done; done | uniq -c | sed "s/^ *//"
  2 SETTLED AT GENERATION 0: 17005 STAYING, 1 LEAVING.
  2 SETTLED AT GENERATION 0: 6000 STAYING, 1 LEAVING.
  2 SETTLED AT GENERATION 0: 2000 STAYING, 1 LEAVING.

A fleet of 2^40 gliders is one spaceship, and is compared as a tree.

  $ { printf '%s\n' '[M2]' '.*$..*$***$' '4 1 0 0 0'
  >     awk 'BEGIN { for (n = 2; n < 22; n++) print n + 3, n, n, n, n }'; } | life -q - | tail -n 1
  SPACESHIP AT GENERATION 4: SAME AS GENERATION 0, PERIOD 4, MOVED 1,1.

MORE plays on past the board's limit. After an ending of the plane, play goes on without it until
the board is changed.

  $ printf '%s\n' 3,3 '1,2 2,3 3,1:3,3' 0,0 NO MORE 'STEP 1e9' 'ERASE 1,1' 'STEP 9' BYE | life -q
  GENERATION 0  POPULATION 5
  BOARD LIMIT AT GENERATION 0: A COUNTER WOULD BE BORN OFF THE BOARD.
  GENERATION 4  POPULATION 5
  SPACESHIP AT GENERATION 4: SAME AS GENERATION 0, PERIOD 4, MOVED 1,1.
  GENERATION 1000000004  POPULATION 5
  GENERATION 1000000008  POPULATION 5
  SPACESHIP AT GENERATION 1000000008: SAME AS GENERATION 1000000004, PERIOD 4, MOVED 1,1.
  $ printf '%s\n' 'OLD gosper-gun' 'EDGE endless' RUN NO 'STEP 2000' BYE | life -q | cut -d ' ' -f 1,2
  GENERATION 1024
  GROWING AT
  GENERATION 3024

ANY SQUARE may be named. Another edge must wait until the counters are back, and UNDO goes on working.

  $ printf '%s\n' 2,3 1,1 'EDGE endless' '0,1 -1,-1:-1,0' 'PUT block 2,4' 'VIEW -1,-1:3,5' SHOW 'EDGE wrap' \
  >     'ERASE -1e18,-1e18:0,1e18' UNDO UNDO UNDO UNDO SHOW | life -i 2>&1 | grep -v -e '^? ' -e '^TAKING'
  [...]VIEW -1,-1:3,5
    -1 [...]5
  -1 **.....
   0 ..*....
   1 ..*....
   2 .....**
   3 .....**
  ?THE EDGE CANNOT BE WRAP WHILE A COUNTER IS OFF THE BOARD: THAT IS 2,3, AND THE COUNTERS LIE IN -1,-1:3,5.  SIZE FIT MAKES A BOARD FOR THEM.
  ERASED 3.  POPULATION 5.
  UNDONE.  POPULATION 8.
  UNDONE.  POPULATION 4.
  UNDONE.  POPULATION 1.
  UNDONE.  POPULATION 0.
  [...]
  $ printf '%s\n' 1,1 '1,1 5e9,-5e9' 'ERASE 2,-1e18:1e18,1e18' 'EDGE dead' | life -e endless -i -q 2>&1 | grep -e ^ERASED -e ^WARN
  ERASED 1.  POPULATION 1.
  WARNING: THE CHANGES SO FAR CAN NO LONGER BE UNDONE, SINCE SOME WERE OFF THE BOARD.
  $ far=4611686018427387904; printf '%s\n' 1,1 "$far,$far -$far,-$far" | life -e endless --view all --at 0 | sed 1q
  GENERATION 0  POPULATION 2  VIEW -4611686018427387904,-4611686018427387904:4611686018427387904,4611686018427387904  SCALE 1:576460752303423488
  $ for line in 4611686018427387905,1 'PUT block 4611686018427387904,1' 1,1:1,1e7; do printf '1,1\n%s\n' "$line" | life -e endless; done
  life: <stdin>:2:1: row 4611686018427387905 is beyond the plane's limit of 2^62 rows or columns either way
  life: <stdin>:2:1: a counter would lie beyond the plane's limit of 2^62 rows or columns either way
  life: <stdin>:2:1: too many columns: the limit is 1000000
  [1]
  $ for limit in '--at 999' '-g 2'; do printf '1,1\nPUT glider 4611686018427387902,1\n' | life -e endless -q $limit; done
  life: a counter would lie beyond the plane's limit of 2^62 rows or columns either way
  life: a counter would lie beyond the plane's limit of 2^62 rows or columns either way
  [1]

MEMORY. tests/terminal/dialogue.c shows that a player keeps the game.

  $ life -q --random 50 --seed 1 -s 9,9 -r B2/S -e endless --at 1e6 --memory 1
  life: this needs more than the 1 MB of "--memory"
  [1]
  $ life -q --random 50 --seed 1 -s 3000,3000 -e endless --at 0 --memory 1
  life: this needs more than the 1 MB of "--memory"
  [1]

A bounded board is not held to it, nor is the history that finds its repeat.

  $ life glider -e wrap -s 300,301 -q --memory 1 | tail -n 1
  STABLE AT GENERATION 361200: SAME AS GENERATION 0, PERIOD 361200.

VIEWS. By default the plane shows the board widened to a page, or if that is large, all.

  $ for size in 5,6 200,200 201,3; do life block -s $size -e endless --at 0 | sed 1q; done
  GENERATION 0  POPULATION 4  VIEW -7,-32:14,39
  GENERATION 0  POPULATION 4  VIEW 1,1:200,200
  GENERATION 0  POPULATION 4  VIEW 90,-34:111,37

A bounded board has them too. What is off it is left out, and a character shows the lowest state.

  $ printf '%s\n' 5,7 '1,1,wire 2,2,tail 1,3 5,7,head' >wires.txt
  $ for view in '--view 1,1:9,9' '--view 0,2:2,3' '--scale 2' '--view 4,6:5,7 --scale 2'
  > do life wires.txt -r wireworld --at 0 $view | sed '/^$/,$d'; done
  GENERATION 0  POPULATION 4
  #.#....
  .~.....
  .......
  .......
  ......@
  GENERATION 0  POPULATION 4  VIEW 1,2:2,3  OUT OF VIEW 2
  .#
  ~.
  GENERATION 0  POPULATION 4  VIEW 1,1:5,7  SCALE 1:2
  ~#..
  ....
  ...@
  GENERATION 0  POPULATION 4  VIEW 3,5:5,7  SCALE 1:2  OUT OF VIEW 3
  ..
  .@
  $ for options in '--view 3,4' '--scale 3' '--view 99,99:99,99' '-e endless --view 1,1:1e5,1e5'; do life block $options; done
  life: --view: the view is board, all, or a range such as 1,1:22,72, not "3,4"
  life: --scale: the scale is a power of two, from 1 to 2^62, not "3"
  life: the view is all off the board, which is 22,72
  life: a picture of 100000,100000 is past the limit of 2^32 characters: give a larger scale
  [1]

A command's word may start a title, or be a script's name.

  $ echo "world 1 1 '.' 2 '.' '+' rules count end" >more.world
  $ printf 'View of a dot\nScale model\n1,2\n1,1\n0,0\nmore\n' | life --at 0 2>/dev/null | sed -n 2p
  +.
  $ for topic in endi endl; do life help $topic | sed 's/ .*//;q'; done
  ENDINGS
  ENDLESS

SAVING. RLE and macrocell bring back the numbering and the view; a script or a list gets a larger board.

  $ life r-pentomino -s 9,9 -e endless --at 300 | sed '/^STOPPED/d;1s/.*POP//' >picture
  $ for name in r.rle r.mc; do
  >     life r-pentomino -s 9,9 -e endless --at 300 -o $name >/dev/null
  >     life $name --at 0 | sed '/^STOPPED/d;1s/.*POP//' | cmp - picture; grep -c '^#C edge: endless' $name
  > done
  1
  1
  $ printf '2,2\n0,4\n' | life -e endless --at 0 -o - --format coords 2>/dev/null | paste -s -d ' ' -
  3,4 RULE B3/S23 EDGE endless 1,4 0,0
  $ for name in far.world far.rle far.cells; do printf '1,1\n1,1 1,2e18\n' | life -e endless -q --at 0 -o $name >/dev/null; done
  life: the format "world" cannot hold this game, since no board is large enough: save as ".mc"
  life: the format "rle" cannot hold this game, since it spans more than 10^18 squares: save as ".mc"
  life: the format "cells" cannot hold this game, since it spans more than 10^18 squares: save as ".mc"
  [1]

A pattern that no board can hold is played on the plane.

  $ printf 'x = 0, y = 0\n3o5000000000000$3o!' | life -q
  GENERATION 2  POPULATION 6
  STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.

Files that have been saved before.

  $ for name in endless.rle endless.mc; do life "$TESTS/saved/$name" --at 4 --view=-40,5e9:-39,5000000002 | sed 3q; done | sort -u
  **.
  GENERATION 4  POPULATION 9  VIEW -40,5000000000:-39,5000000002  OUT OF VIEW 5
  $ for name in endless.txt endless.world; do life "$TESTS/saved/$name" --at 400 | sed 1q; done | uniq
  GENERATION 400  POPULATION 9  VIEW 1,-21:27,50  OUT OF VIEW 5
  $ life "$TESTS/saved/wire.mc" --at 1 | sed -n 2,4p | paste -s -d ' ' -
  ...... #~@##. ......

MACROCELL. The south-east quarter of the last node starts at x = 0, y = 1.

  $ cat hook.mc
  [M2] (by hand)
  #R B3/S23:T4,6
  #G 7
  **$*$
  4 0 0 0 1
  $ life hook.mc --at 0 | sed -n 2,7p | paste -s -d ' ' -
  .... .... .... .... ..** ..*.
  $ printf '[M2]\n#R WireWorld\n1 1 2 3 0\n2 0 1 1 0\n' | life -s 4,4 --view board --at 0 | sed -n 2,5p | paste -s -d ' ' -
  ..@~ ..#. @~.. #...

A broken one is refused with its place.

  $ for nodes in '*$\n4 2 0 0 0' '*$\n5 1 0 0 0' '200 0 0 0 0' '........*$' '1 0 2 0 0' '4 0 0 0' '*$\n#R B2/S'
  > do printf "[M2]\n$nodes\n" | life; done
  life: <stdin>:3:3: node 2 comes later: this is node 2
  life: <stdin>:3:3: expected a node of level 4, but node 1 has level 3
  life: <stdin>:2:1: expected a node's level, from 1 to the limit of 64, found "200"
  life: <stdin>:2:9: this counter is outside its node's 8 by 8 squares
  life: <stdin>:2:5: the rule has no state 2: its states are 0 to 1
  life: <stdin>:2:8: expected a level and four numbers, found nothing
  life: <stdin>:3:1: the rule must come before the nodes
  [1]

A tree of 2^120 counters gets a right answer or a refusal. A step leaves its four corners, and
births all along its sides: 4 x (2^60 - 2) + 4.

  $ awk 'BEGIN { print "[M2]"; for (i = 0; i < 8; i++) printf "********$"; print ""
  >     for (k = 4; k <= 60; k++) print k, k - 3, k - 3, k - 3, k - 3 }' >full.mc
  $ life full.mc --at 0 -o copy.mc | sed -n '1s/VIEW.*SCALE/SCALE/p;12p'
  GENERATION 0  POPULATION 1329227995784915872903807060280344576  SCALE 1:72057594037927936
  ...........................*****************............................
  $ life copy.mc --at 1 -q | sed 1q; life copy.mc --at 0 -q -r brians-brain | sed 1q
  GENERATION 1  POPULATION 4611686018427387900
  GENERATION 0  POPULATION 1329227995784915872903807060280344576
  $ printf 'x = 0, y = 0\no10000000000000000$o!' | life -q --at 0 -o tall.cells >/dev/null
  life: in the format "cells" this board would pass the limit of 256 MiB, [...]
  [1]
  $ for options in '--at 0 -o full.rle' '-g 3 --memory 99 -r B0/S1' '-e dead'; do life full.mc -q $options >/dev/null; done
  life: the format "rle" cannot hold this game, since the file would pass the limit of 256 MiB: save as ".mc"
  life: this needs more than the 99 MB of "--memory"
  life: full.mc: too many rows: the limit is 1000000
  [1]
  $ life full.mc -q -g 3 --memory 99 | sed 1d
  STOPPED AT GENERATION 3.
  $ printf '1,1\nPUT full.mc 1,1\n' | life -e endless
  life: <stdin>:2:1: this pattern is too large to be PUT: open it with OLD
  [1]

A collision is found, however far ahead it lies.

  $ printf '1,1\nPUT glider 1,1\nPUT block 1000000,1000000\n' >ahead.txt
  $ life ahead.txt -e endless -q
  GENERATION 3999986  POPULATION 0
  EXTINCT AT GENERATION 3999986.
