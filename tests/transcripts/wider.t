Larger than Life, and chance in scripts. tests/unit/wide.c holds their stepping against a naive
count; these are their spellings, edges, endings, saves and words.

LARGER THAN LIFE. Each spelling is Bosco's rule, and is saved as it was given.

  $ for rule in R5,C0,M1,S34..58,B34..45,NM r5,c1,m0,s33..57,b34..45,nm R5,C2,S33-57,B34-45 \
  >     'R5, C2, S33,34-57, B40-45,34-41, NM' 5,34,45,34,58 r5b34t45s34t58 "Bosco's Rule"; do
  >     life bosco -r "$rule" -q -o saved.rle | tail -n 1; sed -n 's/.*rule = //p' saved.rle
  > done
  STABLE AT GENERATION 166: SAME AS GENERATION 0, PERIOD 166.
  R5,C0,M1,S34..58,B34..45,NM:T72,30
  STABLE AT GENERATION 166: SAME AS GENERATION 0, PERIOD 166.
  r5,c1,m0,s33..57,b34..45,nm:T72,30
  STABLE AT GENERATION 166: SAME AS GENERATION 0, PERIOD 166.
  R5,C2,S33-57,B34-45:T72,30
  STABLE AT GENERATION 166: SAME AS GENERATION 0, PERIOD 166.
  R5,C2,S33,34-57,B40-45,34-41,NM:T72,30
  STABLE AT GENERATION 166: SAME AS GENERATION 0, PERIOD 166.
  5,34,45,34,58:T72,30
  STABLE AT GENERATION 166: SAME AS GENERATION 0, PERIOD 166.
  r5b34t45s34t58:T72,30
  STABLE AT GENERATION 166: SAME AS GENERATION 0, PERIOD 166.
  R5,C0,M1,S34..58,B34..45,NM:T72,30
  $ printf '%s\n' 'OLD bosco' STEP 'RULE R5,C2,S33-57,B34-45' STEP 'RULE R5,C2,S33-57,B34-46' STEP 'BACK 2' 'BACK' |
  >     life -iq 2>&1 | grep -c 'THE LAWS ARE NOW'
  1

Range 1 is an ordinary law, with leaps, a census and twisted edges. Its neighbourhood still counts.

  $ life glider -r R1,C0,M1,S3..4,B3..3,NM -e endless --at 2^40 --census
  GENERATION 1099511627776  POPULATION 5
  COUNT  CODE     NAME    KIND
      1  xq4_153  GLIDER  SPACESHIP, PERIOD 4, SPEED C/4 DIAGONAL
  STOPPED AT GENERATION 1099511627776.
  $ life acorn -r R1,C3,S1-2,B1,NN:K40,30 --at 9 >ranged; life acorn -r 12/1/3V:K40,30 --at 9 | cmp - ranged

Lists may be empty. A tripod's counter is seen from the south, the east and the north-west.

  $ printf '%s\n' 5,5 3,3 0,0 | life -r R2,C2,S,B1,N3 --at 1
  GENERATION 1  POPULATION 6
  *....
  .*...
  ...**
  ..*..
  ..*..

  STOPPED AT GENERATION 1.
  $ life block -r R2,C4,S,B -q
  GENERATION 3  POPULATION 0
  EXTINCT AT GENERATION 3.

What is refused.

  $ for rule in R501,C0,S1,B1 R0,C0,S1,B1 R2,C96,S1,B1 R2,C0,M2,S1,B1 R2,C0,M0,S1..25,B1 R2,C0,M1,S1,B26 \
  >     R2,C0,S1,B13,NN R2,C0,S5-3,B1 R2,C0,S1,B1,NL R2,C0,S1,B1,NG R2,C0,S1,B1,N@891891 R2,C0,S1,B1,NW0101 \
  >     R2,C0,S1,B1,NQ R2,C0,S1,B1,NMM R2,S1,B1 R2,C0,S1-,B1 R2,C0,S1B1 r2b3s4t5 R2,C0,S1,B1History; do
  >     life block -r $rule
  > done 2>&1 | sed 's/^life: --rule: in the rule //'
  "R501,C0,S1,B1", the range must be from 1 to the limit of 500, not 501
  "R0,C0,S1,B1", the range must be from 1 to the limit of 500, not 0
  "R2,C96,S1,B1", the number of states must be from 0 to the limit of 95, not 96
  "R2,C0,M2,S1,B1", "M" must be from 0 to the limit of 1, not 2
  "R2,C0,M0,S1..25,B1", 25 is too many: the neighbourhood has 24 squares
  "R2,C0,M1,S1,B26", 26 is too many: the neighbourhood has 25 squares
  "R2,C0,S1,B13,NN", 13 is too many: the neighbourhood has 12 squares
  "R2,C0,S5-3,B1", the range 5-3 does not rise
  "R2,C0,S1,B1,NL", the triangular neighbourhood, "NL", is not supported
  "R2,C0,S1,B1,NG", the Gaussian neighbourhood, "NG", is not supported
  "R2,C0,S1,B1,N@891891", the custom neighbourhood, "N@", is not supported
  "R2,C0,S1,B1,NW0101", the weighted neighbourhood, "NW", is not supported
  "R2,C0,S1,B1,NQ", expected a neighbourhood, one of "MNC2+X*#BDHA3", found "Q"
  "R2,C0,S1,B1,NMM", expected nothing more, found "M"
  "R2,S1,B1", expected "C", found "S1,B1"
  "R2,C0,S1-,B1", expected a count, found ",B1"
  "R2,C0,S1B1", expected ",", found "B1"
  "r2b3s4t5", expected "t", found "s4t5"
  "R2,C0,S1,B1History", only a range of 1 can have a history
  $ printf 'x = 1, y = 1, rule = R20,C0,S%s,B1\no!\n' "$(seq -s , 1000)" | life 2>&1 | sed 's/.* is too/is too/'
  is too long: the limit is 2000 characters
  $ life bosco --census; life --soups 3 -r bosco; life bosco -r bosco:K50,50; life bosco -r bosco:T0,50
  life: laws with a range of 5 are only stepped, so they have no census
  life: laws with a range of 5 are only stepped, so they have soups only with "--csv" and "--at"
  life: bosco: laws with a range of 5 are only stepped, so they have no edge "Klein bottle"
  life: bosco: laws with a range of 5 are only stepped, so they have no edge "tube"
  [1]

A file without a suffix is on the plane, and a suffix has sides of twice the range at least. So has
MCell's board.

  $ cat board
  printf '%s\n' "OLD $1" BYE | life -i 2>&1 | grep -e '^SIZE' -e '^?[A-Z]'
  $ for suffix in '' :T4,30 :P30,4; do printf 'x = 1, y = 1, rule = R5,C2,S0,B%s\no!\n' $suffix >dot.rle; sh board dot.rle; done
  SIZE 22,72  POPULATION 1  EDGE ENDLESS.
  SIZE 30,10  POPULATION 1  EDGE WRAP.
  SIZE 10,30  POPULATION 1  EDGE DEAD.
  $ printf '#MCell\n#GAME Larger than Life\n#RULE R5,C0,M1,S1..1,B9..9,NM\n#BOARD 4x30\n#WRAP 1\n#L A\n' >dot.mcl; sh board dot.mcl
  SIZE 30,10  POPULATION 1  EDGE WRAP.

Blanks and line breaks in a rule are left out of a save, where they would end it.

  $ life glider -r "$(printf 'R2, C0, M1,\r\nS2..5, B3..4, NM')" --at 0 -q -o - 2>/dev/null | grep rule
  x = 3, y = 3, rule = R2,C0,M1,S2..5,B3..4,NM:T22,22

B0 is played as written, on a board. So it is in Golly, even at range 1, which needs no warning.

  $ printf 'x = 3, y = 1, rule = R1,C0,M0,S2..3,B0..3,NM:T8,8\n3o!\n' | life -q --at 1
  GENERATION 1  POPULATION 62
  STOPPED AT GENERATION 1.
  $ printf 'x = 1, y = 1, rule = R1,C3,M0,S2..3,B0..3,NM:T2,2\nA!\n' | life --at 0 -o -
  STOPPED AT GENERATION 0.
  #CXRLE Pos=0,0
  x = 1, y = 1, rule = R1,C3,M0,S2..3,B0..3,NM:T2,2
  A!
  $ life block -r R2,C2,S,B0:P8,8 --at 1 -q; life block -r R2,C2,S,B0
  GENERATION 1  POPULATION 28
  STOPPED AT GENERATION 1.
  life: block: these laws fill an empty board, so the edge cannot be endless: choose dead or wrap
  [1]

The endings: a still life and a bug of Bosco's rule, a line that grows at both ends, and a square
that grows by the range on each side.

  $ for seed in 5 16; do life --random 50 --seed $seed -s 12,12 -r bosco -e endless -q; done
  GENERATION 7  POPULATION 36
  STABLE AT GENERATION 7: SAME AS GENERATION 6, PERIOD 1.
  GENERATION 33  POPULATION 62
  SPACESHIP AT GENERATION 33: SAME AS GENERATION 27, PERIOD 6, MOVED -5,0.
  $ life blinker -r R2,C2,S0-8,B2,N+ -q
  GENERATION 1024  POPULATION 2051
  GROWING AT GENERATION 1024: 2 MORE EVERY 1 GENERATIONS.
  $ printf '%s\n' 9,9 5,5 0,0 | life -r R2,C2,S0-24,B1-24 -q 2>/dev/null
  GENERATION 2  POPULATION 81
  BOARD LIMIT AT GENERATION 2: A COUNTER WOULD BE BORN OFF THE BOARD.
  $ printf 'x = 1, y = 1, rule = R2,C2,S0-8,B1-8,N+\no!\n' | life --at 1e9 --memory 1 -q
  life: this needs more than the 1 MB of "--memory"
  [1]
  $ printf 'x = 1, y = 1, rule = R2,C2,S0-6,B1-6,N3\no!\n' | life -q --at 1 -s 1,1 -e dead
  GENERATION 1  POPULATION 1
  STOPPED AT GENERATION 1.
  $ printf 'x = 1, y = 1, rule = R2,C2,S,B1,NX\no!\n' | life -q -g 3 --csv
  generation,population,births,deaths
  3,32,32,4
  STOPPED AT GENERATION 3.
  $ life block -r R2,C2,S3,B -q --at 2^60
  GENERATION 1152921504606846976  POPULATION 4
  STOPPED AT GENERATION 1152921504606846976.
  $ printf '%s\n' 1,1 'EDGE endless' 4611686018427387904,1 0,0 | life -r R2,C2,S,B1 -q --at 1
  life: a counter would lie beyond the plane's limit of 2^62 rows or columns either way
  [1]

Every format but a script holds the laws, and opens as the same game. Golly's two cannot hold a
board that a suffix would widen.

  $ for name in a.rle a.mc a.cells a.lif a.txt; do
  >     life bosco -r 'R5,C2,S7-30,B12-14,N#' -e endless -g 0 -q -o $name >/dev/null 2>&1; life $name --at 3 -q | head -n 1
  > done | uniq -c | sed 's/^ *//'
  5 GENERATION 3  POPULATION 125
  $ parity="R9,C2,S$(seq -s , 1 2 359),B$(seq -s , 1 2 359)"
  > for name in a.rle a.mc a.cells a.lif a.txt; do
  >     life block -r "$parity" -g 0 -q -o $name >/dev/null 2>&1; grep -c "$parity" $name; life $name --at 32 -q | head -n 1
  > done | sort -u
  1
  GENERATION 32  POPULATION 1440
  $ printf '%s\n' 9,9 5,5 0,0 | life -r R2,C2,S0,B -q -o stop.rle >/dev/null; sh board stop.rle
  SIZE 9,9  POPULATION 1  EDGE STOP.
  $ life bosco -q -o a.world; life block -r bosco -s 4,4 -e wrap -q -o a.rle
  life: the format "world" cannot hold these laws: save as ".rle"
  life: the format "rle" cannot hold a board with a side below twice the range: save as ".txt"
  [1]

WHY shows the squares that count, if they fit a screen.

  $ cat why
  rule=$1 square=$2; shift 2
  printf '%s\n' 5,5 "RULE $rule" "$@" "WHY $square" BYE | life --seed 1
  $ sh why R2,C2,S2,B1,3-4,NN 3,3 1,1:1,5 3,1:3,2
    *
   ...
  **...
   ...
    .
  3,3 IS BORN: IT HAS 3 COUNTERS IN RANGE, AND BIRTH NEEDS 1 OR 3-4.
  $ sh why R11,C0,M1,S2..3,B4..4,NM 3,3 3,3; sh why R11,C3,S,B 3,3 3,3 1,1; sh why R11,C3,S,B 3,3 3,3,a
  3,3 DIES: IT HAS 1 COUNTER IN RANGE, ITSELF INCLUDED, AND SURVIVAL NEEDS 2-3.
  3,3 BECOMES a BECAUSE IT HAS 1 COUNTER IN RANGE, AND THERE IS NO SURVIVAL.
  3,3 BECOMES . BECAUSE IT IS FADING, WHATEVER ITS NEIGHBOURS.
  $ sh why R2,C2,S,B1 7,3 5,3 | tail -n 1
  7,3 IS BORN: IT HAS 1 COUNTER IN RANGE, AND BIRTH NEEDS 1.  BUT IT IS OFF THE BOARD.


CHANCE

  $ cat script
  printf "world 6 4 '.' 2 '.' '*' alias %s end rules %s end setup rect '*' 1 1 2 2 end\n" "$2" "$1"
  $ cat saved
  sh script "$@" | life --seed 1 -g 0 -o - --format world 2>&1 | grep -e '^life' -e '^ *state' | sed 's/^life: [^ ]* //'

A chance, and a range of counts, as they are saved. A word before `may` is an alias.

  $ sh saved "count state '.' to '*' if Chance 12.5% '*' may 1-3 8 end state '*' to '.' if chance 1e-9 end"
      state '.' to '*' if '*' may 1 2 3 8 chance 0.125 end
      state '*' to '.' if chance 0.000000001 end
  $ sh saved "count state '.' to chance if chance may 1-2 1-2 nomay 0-6 chance .5 end" "set chance '*' set 1-2 '.'"
      state '.' to '*' if '*' may 1 2 '.' may 7 8 chance 0.5 end
  $ sh saved "pattern state '.' to '*' if any chance any any any any any any chance 1 end" "set chance '*'"
      state '.' to '*' if any '*' any any any any any any chance 1 end
  $ for condition in 'chance 1.5' 'chance -0.1' 'chance 101%' 'chance half' 'chance' 'chance 0x1' 'chance 1 chance 1' \
  >     "'*' may 3-1" "'*' may 7-9"; do sh saved "count state '.' to '*' if $condition end"; done
  expected a chance from 0 to 1, or from 0% to 100%, found "1.5"
  expected a chance from 0 to 1, or from 0% to 100%, found "-0.1"
  expected a chance from 0 to 1, or from 0% to 100%, found "101%"
  expected a chance from 0 to 1, or from 0% to 100%, found "half"
  expected a chance from 0 to 1, or from 0% to 100%, found "end"
  expected a chance from 0 to 1, or from 0% to 100%, found "0x1"
  a second chance: a statement throws only one die
  the range "3-1" does not rise
  warning: the quantity 9 can never be met: a square has 8 neighbours
      state '.' to '*' if '*' may 7 8 end
  $ sh saved "pattern state '.' to '*' if any chance 1 end"
  expected a square of the pattern, found "chance", which comes after all eight

A statement that is left to chance hides no later one.

  $ sh script "count state '.' to '*' if chance 0.9 end state '.' to '*' if chance 1 end state '.' to '*' if end" |
  >     life --check 2>&1 | grep ^life
  life: <stdin>:1:116: warning: this statement can never hold: earlier statements take all its cases

A seed gives one game: on any threads, and after BACK. Another seed gives another.

  $ forest='forest-fire -s 700,700 --at 40 -q'
  > for options in '--seed 1 --threads 1' '--seed 1 --threads 2' '--seed 2'; do life $forest $options -o - 2>&1 --format world | cksum; done | uniq | wc -l | xargs
  2
  $ life forest-fire --seed 3 --at 25 | sed '$d' >once
  $ printf '%s\n' 'OLD forest-fire' 'GOTO 90' 'BACK 65' BYE | life --seed 3 | tail -n 22 | cmp - once

Only a board that no throw could change has ended.

  $ for laws in "'*' to '.' if chance 0.5" "'*' to '.' if chance 0" "'*' to '*' if chance 0.5" "'*' to '.' if chance 1e-9"; do
  >     for edge in wrap endless; do sh script "count state $laws end" | life --seed 1 -q -g 99 -e $edge | tail -n 1; done | uniq
  > done
  EXTINCT AT GENERATION 3.
  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.
  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.
  STOPPED AT GENERATION 99.
  $ life forest-fire -e endless; life forest-fire -e stop; life forest-fire --seed 1 --census; life forest-fire --seed 1 -o a.rle
  life: forest-fire: these laws fill an empty board, so the edge cannot be endless: choose dead or wrap
  life: forest-fire: these laws fill an empty board, so the edge cannot be stop: choose dead or wrap
  life: laws with chance are only stepped, so they have no census
  life: the format "rle" has no name for these laws: save as ".world"
  [1]

WHY tells of each statement that fails, and sees the throw that the game makes.

  $ sh why forest-fire 3,3 3,3
  ...
  .T.
  ...
  LINE 12 FAILS: IT HAS 0 "fire" NEIGHBOURS, AND THAT LINE NEEDS 1, 2, 3, 4, 5, 6, 7 OR 8.
  LINE 13 FAILS: ITS CHANCE OF 0.0001 DOES NOT COME UP.
  3,3 STAYS T BECAUSE NO STATEMENT OF THE SCRIPT HOLDS.
  $ sh why epidemic 3,3 3,3 2,2,sick 2,3,sick | tail -n +4
  LINE 14 FAILS: IT HAS 2 "sick" NEIGHBOURS, AND THAT LINE NEEDS 1.
  LINE 15 FAILS: ITS CHANCE OF 0.36 DOES NOT COME UP.
  LINE 16 FAILS: IT HAS 2 "sick" NEIGHBOURS, AND THAT LINE NEEDS 3, 4, 5, 6, 7 OR 8.
  3,3 STAYS o BECAUSE NO STATEMENT OF THE SCRIPT HOLDS.
  $ sh script "pattern state '.' to '*' if any '*' any any any any any any end" >rain.world; sh why rain.world 3,3 | tail -n 2
  LINE 1 FAILS: ITS N NEIGHBOUR IS NOT "*".
  3,3 STAYS EMPTY: NO STATEMENT OF THE SCRIPT HOLDS.
  $ sh script "count state '.' to '*' if '*' may end state '.' to '*' if chance 0 '*' may 1 end" >never.world; sh why never.world 3,3 | tail -n 3
  LINE 1 FAILS: IT HAS 0 "*" NEIGHBOURS, AND NO COUNT WOULD DO.
  LINE 1 FAILS: ITS CHANCE OF 0 DOES NOT COME UP.
  3,3 STAYS EMPTY: NO STATEMENT OF THE SCRIPT HOLDS.
  $ sh script "count state '.' to '*' if chance 0.5 end" >coin.world
  $ for column in 1 2 3 4 5; do sh why coin.world 2,$column | sed -n -e 's/.* IS BORN.*/*/p' -e 's/.* STAYS EMPTY.*/./p'; done | tr -d '\n' >told
  $ printf '%s\n' 5,5 'RULE coin.world' 'GOTO 1' BYE | life --seed 1 | sed -n 3p | tr -d '\n' | cmp - told

A game that grows by a hundred squares a generation looks hardly further ahead than it is played.

  $ printf 'x = 3, y = 3, rule = R100,C0,M1,S1..1,B1..5,NM\nbo$2bo$3o!' >burst.rle
  $ life burst.rle --at 1 -q >at; life burst.rle -g 1 -q --memory 40 | cmp - at

A fire spreads through a wood, and a seed says where trees grow.

  $ cat copse.world
  world 40 5 '.' 3 '.' 'T' '#'
  alias  set empty '.'  set tree 'T'  set fire '#'  end
  rules count
      state tree  to fire  if fire may 1-8 end
      state tree  to fire  if chance 0.0001 end
      state fire  to empty if end
      state empty to tree  if chance 1% end
  end
  setup  rect tree 5 1 30 3  cell fire 20 2  end

  $ life copse.world --seed 1 --at 6
  GENERATION 6  POPULATION 61
  .....T................................T.
  ...T.TTTTTTTTT#...........#TTTTTTTT.....
  .....TTTTTTTTT#...........#TTTTTTTT.....
  .....TTTTTTTTT#...........#TTTTTTTTT....
  ........................................

  STOPPED AT GENERATION 6.
