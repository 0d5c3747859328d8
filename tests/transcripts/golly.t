Golly's rule files, MCell, twisted edges, its other rule strings and its meaning of B0. What tables
and edges mean is held against the naive stepper in tests/unit; here they are as a player meets them.

`sh show N ...` prints the picture of generation N on one line, and `sh save ...` the file that
generation 0 is saved as.

  $ cat show
  life --at "$@" | sed -e '/^GENERATION/d' -e '/^$/d' -e '/ AT GENERATION/d' | paste -s -d ' ' -
  $ cat save
  life --at 0 -o - "$@" 2>&1 | grep -v ^STOPPED | paste -s -d ' ' -


RULE FILES

Under Drift, whatever is on a square moves one to the east.

  $ cat Drift.rule
  @RULE Drift
  Free text, which may say n_states:9.
  @TABLE
  n_states: 3
  neighborhood: oneDimensional
  symmetries: none
  var a={0,1,2}
  var b={a}
  var c={ a }
  a,b,c,b   # b is bound
  @COLORS
  1 255 0 0 red
  @NAMES
  2 slow rider
  @ICONS
  circles
  $ printf 'x = 2, y = 1, rule = Drift\nAB!\n' >drift.rle
  $ sh show 1 drift.rle -s 1,4
  ..*a
  $ printf '1,4\nRULE Drift\n1,1,slow-rider 1,3\n' | sh show 1
  .a.*

It is played as any law is: to an ending, by leaps, and in a census.

  $ life drift.rle -e endless --census
  GENERATION 1  POPULATION 2
  COUNT  CODE      NAME  KIND
      1  xq1_1_01  -     SPACESHIP, PERIOD 1, SPEED C ORTHOGONAL
  SPACESHIP AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1, MOVED 0,1.
  $ life drift.rle -e endless --at 10^15 -o - 2>/dev/null
  #C Saved at generation 1000000000000000
  #C edge: endless
  #C board: 22,72 at 11,1000000000000036
  x = 2, y = 1, rule = Drift
  AB!

A name may have a suffix, and "--rule" takes a path as well.

  $ for rule in Drift:T3,1 Drift.rule:T3,1 ./Drift.rule:T3,1; do echo 'b2o!' | sh show 2 -r $rule; done
  *.*
  *.*
  *.*

A table may stand alone in its file, with a digit for each field; the first line that matches wins.
A tree that takes the state of the square to the north makes everything fall.

  $ printf 'n_states:3\nneighborhood:vonNeumann\nsymmetries:rotate4\n010002\n010001\n' >Halo.table
  $ echo 'o!' | sh show 1 -s 3,3 -r Halo
  .a. a*a .a.
  $ cat Fall.tree
  num_states=2
  num_neighbors=4
  num_nodes=9
  # Nodes 0, 2, 4 and 6 lead to 0, and the odd ones to 1.
  1 0 0
  1 1 1
  2 0 0
  2 1 1
  3 2 2
  3 3 3
  4 4 4
  4 5 5
  5 6 7
  $ printf '3,2\n1,1\n' | sh show 2 -r Fall
  .. .. *.

The search: beside the pattern, then LIFE_RULES in its order; a .rule before a .table; past a file
without laws. A piped pattern has nothing beside it.

  $ mkdir one two three; cp drift.rle one; cp Halo.table two/Drift.table; cp Drift.rule three
  $ LIFE_RULES=:none:three:two sh show 1 one/drift.rle -s 1,4 -e dead
  ..*a
  $ LIFE_RULES=two:three sh show 1 one/drift.rle -s 1,4 -e dead
  a*a.
  $ cp Halo.table one/Drift.table; printf '@RULE Drift\n@COLORS\n' >one/Drift.rule
  $ LIFE_RULES=three sh show 1 one/drift.rle -s 1,4 -e dead
  a*a.
  $ cp Drift.rule one; sh show 1 one/drift.rle -s 1,4 -e dead
  ..*a
  $ LIFE_RULES=none life <drift.rle
  life: <stdin>:1:22: unknown rule "Drift": it is no rule string or well-known name, and no rule file with that name is in "none" or "/usr/share/golly/Rules"
  [1]
  $ printf 'x = 1, y = 1, rule = JvN29\nA!' | life
  life: <stdin>:1:22: unknown rule "JvN29": it is no rule string or well-known name, and no rule file with that name is in "/usr/share/golly/Rules": Golly has that rule built in, and the Rule Table Repository has a table for it
  [1]

A name in a pattern never leads out of a folder: its slashes are underscores.

  $ printf 'x = 2, y = 1, rule = ../Drift\nAB!' >two/out.rle; life two/out.rle
  life: two/out.rle:1:22: unknown rule "../Drift": it is no rule string or well-known name, and no rule file with that name is in "two" or "/usr/share/golly/Rules"
  [1]
  $ cp Drift.rule two/.._Drift.rule; sh show 1 two/out.rle -s 1,4
  ..*a
  $ mkfifo two/Pipe.rule; printf 'x = 1, y = 1, rule = Pipe\nA!' >two/pipe.rle; life two/pipe.rle
  life: two/pipe.rle:1:22: unknown rule "Pipe"[...]
  [1]

A rule file is no pattern, and must have laws.

  $ for file in Drift.rule Halo.table Fall.tree; do life $file; done
  life: Drift.rule:1:1: this is a rule file, with laws but no pattern: give it with "--rule"
  life: Halo.table:1:1: this is a rule file, with laws but no pattern: give it with "--rule"
  life: Fall.tree:1:1: this is a rule file, with laws but no pattern: give it with "--rule"
  [1]
  $ printf '@RULE Icons\n@ICONS\n' >Icons.rule; life block -r Icons.rule
  life: Icons.rule: this rule file has no "@TABLE" or "@TREE"
  [1]

A save names the file, and can be opened again. It is refused if the name would not lead back.

  $ for format in rle mc; do sh save drift.rle -e endless --format $format; done
  #C edge: endless #C board: 22,72 at 11,36 x = 2, y = 1, rule = Drift AB!
  [M2] (life 0.3.0) #R Drift #C edge: endless #C board: 22,72 at 1,1 1 0 1 0 0 2 0 0 0 1 1 2 0 0 0 2 0 0 3 0 3 2 4 0 0 4 0 0 5 0 5 6 0 0 0 6 0 7 0 0 7 0 0 0 8
  $ for format in world coords cells; do sh save drift.rle --format $format; done
  life: the format "world" cannot hold these laws: save as ".rle"
  22,72 RULE Drift EDGE stop 11,36 11,37,'a' 0,0
  life: the format "cells" holds only counters, and these laws have 3 states: save as ".rle"
  $ for name in WireWorld 'Drift 2'; do cp Drift.rule "$name.rule"; echo 'o!' | sh save -r "$name.rule"; done
  life: the laws would be saved as "WireWorld", which means other laws: rename the rule file
  life: the laws would be saved as "Drift 2", which is no name that a rule can have: rename the rule file

A shipped name will do for a table that means the same. A list finds its rule file beside it.

  $ cat WireWorld.table
  n_states:4
  neighborhood:Moore
  symmetries:permute
  var a={0,2,3}
  var b={a}
  var c={a}
  var d={a}
  var e={a}
  var f={a}
  var g={a}
  var s={0,1,2,3}
  var t={s}
  var u={s}
  var v={s}
  var w={s}
  var x={s}
  var y={s}
  var z={s}
  1,s,t,u,v,w,x,y,z,2
  2,s,t,u,v,w,x,y,z,3
  3,1,s,b,c,d,e,f,g,1
  $ printf 'x = 2, y = 1, rule = WireWorld\nAC!' | sh save -r WireWorld.table
  x = 2, y = 1, rule = WireWorld AC!
  $ mkdir far; cp Drift.rule far/Far.rule; printf '1,4\nRULE Far\n1,1\n' >far/list.txt; sh show 1 far/list.txt
  .*..

Mistakes in a table. `sh table LINE...` tries one that has those lines after its first three.

  $ cat table
  printf '%s\n' n_states:2 neighborhood:oneDimensional symmetries:none "$@" >T.table
  life --check block -r T 2>&1
  $ sh table 0,1,0,1 0,1,2,1
  life: T.table:5:5: there is no state 2: "n_states" gives 0 to 1
  [1]
  $ sh table 'var a={0,1}' a,1,A,1
  life: T.table:5:5: unknown variable "A"
  [1]
  $ sh table 'var a={0,1}' 0,1,1,a
  life: T.table:5:7: the next state cannot be "a", since the line has that nowhere else
  [1]
  $ sh table 'var a={}'
  life: T.table:4:5: expected a name and its states, as in "var a={0,1}"
  [1]
  $ sh table 010
  life: T.table:4:4: expected 4 fields, found 3: a square, its neighbours and its next state
  [1]
  $ sh table 01010 01110
  life: T.table:4:5: warning: a line has 4 fields: any more are ignored
  $ sh table 0101 n_states:3
  life: T.table:5:1: "n_states:3" must come before the variables and transitions
  [1]
  $ for key in n_states:96 neighborhood:triangular symmetries:rotate4 states:2; do sh table $key; done
  life: T.table:4:10: expected from 2 states to the limit of 95, found "96"
  life: T.table:4:14: the neighbourhood is "Moore", "vonNeumann", "hexagonal" or "oneDimensional", not "triangular"
  life: T.table:4:12: the symmetries of "oneDimensional" are "none", "permute" or "reflect", not "rotate4"
  life: T.table:4:1: expected "n_states", "neighborhood" or "symmetries", found "states"
  [1]
  $ printf 'n_states:2\n0101\n' >T.table; life block -r T
  life: T.table:2:1: a table needs a line such as "neighborhood:Moore" before this
  [1]
  $ sh table '0,{0,1},1'; sh table 'var a={0}' 0101
  life: T.table:4:3: a list of states needs a line of its own, as in "var a={0,1}"
  life: T.table:5:1: there is no state 0101: "n_states" gives 0 to 1, and this line needs commas
  [1]

A path with a rule file's extension may start with something else. It may still be a script.

  $ { echo Title; cat Drift.rule; } >Titled.rule; sh show 1 drift.rle -s 1,4 -r Titled.rule 2>/dev/null
  [...]..*a
  $ printf 'nstates:2\nneighborhood:Moore\n' >Slip.table; life block -r Slip.table
  life: Slip.table:1:1: expected "n_states", "neighborhood" or "symmetries", found "nstates"
  [1]
  $ life block -q -o script.rule --format world >/dev/null; life block -r script.rule -q -g 0
  GENERATION 0  POPULATION 4
  STOPPED AT GENERATION 0.

Mistakes in a tree. `sh tree EDIT` tries Fall.tree after an edit by sed.

  $ cat tree
  sed "$1" Fall.tree >F.tree
  life --check block -r F 2>&1
  $ for edit in 's/^3 2 2/3 2 5/' 's/^3 2 2/3 2 1/' 's/^1 1 1/1 1 2/' 's/^2 0 0/2 0/' 's/^2 0 0/2 0 0 0/' \
  >     's/^2 0 0/6 0 0/' '$d' '$s/5 6 7/4 4 4/' 3d s/=4/=6/ s/=9/=0/ s/_nodes/_knots/
  > do sh tree "$edit"; done
  life: F.tree:9:5: node 5 is not an earlier one: this is node 4
  life: F.tree:9:5: expected a node of level 2, but node 1 has level 1
  life: F.tree:6:5: there is no state 2: the states are 0 to 1
  life: F.tree:7:4: expected a level and 2 numbers, found nothing
  life: F.tree:7:7: expected nothing after 2 numbers, found "0"
  life: F.tree:7:1: expected a node's level, from 1 to 5, found "6"
  life: F.tree:12:1: the tree has 8 nodes, and "num_nodes" says 9
  life: F.tree:13:1: the last node is the root, and must have level 5
  life: F.tree:4:1: a tree starts with "num_states", "num_neighbors" and "num_nodes"
  life: F.tree:2:15: expected 4 or 8 neighbours, found "6"
  life: F.tree:3:11: expected a number of nodes from 1, found "0"
  life: F.tree:3:1: expected "num_states=", "num_neighbors=" or "num_nodes=", found "num_knots"
  [1]


MCELL

  $ cat glider.mcl
  #MCell 4.20
  #GAME Life
  #RULE 23/36
  #BOARD 7x5
  #WRAP 1
  #SPEED 20
  #D A glider
  #L .A$2.
  #L A$3A
  $ sh show 0 glider.mcl; sh save glider.mcl
  ....... ...*... ....*.. ..***.. .......
  #CXRLE Pos=-1,-1 #C A glider x = 3, y = 3, rule = B36/S23:T7,5 bo$2bo$3o!
  $ printf '#MCell\n#GAME Generations\n#RULE 2/2/30\n#L AXaEjA\n' | sh show 0 -s 1,4
  *wB*
  $ printf '#MCell\n#GAME Margolus\n#RULE MS,D0\n#GOLLY Drift\n#L AB\n' >drift.mcl; sh show 1 drift.mcl -s 1,4
  ..*a
  $ printf '#MCell\n#GAME Rules table\n#RULE 1,0,0,0,0,0,1,0,0,0,0,0,0,0,0,1,1\n#L 3A\n' | sh save
  x = 3, y = 1, rule = B3/S23 3o!
  $ for lines in '#GAME Margolus\n#RULE MS,D0' '#BOARD wide' '#L 2Ao' '#L A2' '#L 5000000000A'; do
  >     printf "#MCell 4.20\n$lines\n" | life
  > done
  life: <stdin>:3:1: MCell's game "Margolus" is not supported, unless "#GOLLY" names its rule
  life: <stdin>:2:8: expected a board such as "300x200", found "wide"
  life: <stdin>:2:6: expected a count, a state's letter, "." or "$", found "o"
  life: <stdin>:2:1: the file is cut short: it ends within a run
  life: <stdin>:2:13: this count is too large: the limit is 2^32
  [1]
  $ printf '#MCell\n#L3A\n3A\n' | life --check
  life: <stdin>:2:1: warning: this line is skipped: one with cells starts with "#L "
  life: <stdin>:3:1: warning: this line is skipped: one with cells starts with "#L "


TWISTED EDGES

Under B/S every counter dies, and under B1/S one in the corner gives birth on each square that has
it as a neighbour just once.

  $ for suffix in T5,4 T5+2,4 T5,4-1 'K5*,4' 'K5,4*' 'K5,4*+1' C5,4 S5; do
  >     printf '%s ' "$suffix"; printf '#CXRLE Pos=-2,-2\nx = 1, y = 1, rule = B1/S:%s\no!' "$suffix" | sh show 1
  > done
  T5,4 .*..* **..* ..... **..*
  T5+2,4 .*..* **..* ..... ..***
  T5,4-1 .*..* **..* ....* **...
  K5*,4 .*..* **..* ..... *..**
  K5,4* .*..* **... ....* **..*
  K5,4*+1 .*... **..* ....* **..*
  C5,4 .*... **... ....* ...*.
  S5 ..... .*... ..... ..... .....

A glider comes back mirrored from a Klein bottle, and so needs two rounds.

  $ for suffix in T8,8 'K8*,8'; do life glider -r "life:$suffix" -q | tail -n 1; done
  STABLE AT GENERATION 32: SAME AS GENERATION 0, PERIOD 32.
  STABLE AT GENERATION 64: SAME AS GENERATION 0, PERIOD 64.

A census sees across the seam.

  $ printf '#CXRLE Pos=-4,-4\nx = 7, y = 8, rule = B3/S23:K8*,8\nb2o7$5b2o!' | life --census
  GENERATION 1  POPULATION 4
  COUNT  CODE    NAME   KIND
      1  xs4_33  BLOCK  STILL LIFE
  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.

They are saved as a suffix. "--edge" replaces them, while "--rule" and "--size" keep them.

  $ for suffix in t9-2,7 k9 'K8*+3,7' c9 s9 T0,7 P9,0; do sh save block -r "life:$suffix" | sed 's/.*S23//'; done
  :T9-2,7 2o$2o!
  :K9,9* 2o$2o!
  :K8*+3,7 2o$2o!
  :C9,9 2o$2o!
  :S9 2o$2o!
  :T0,7 2o$2o!
  :P9,0 2o$2o!
  $ life block -r life:C9 --at 0 -q -o cross.rle >/dev/null
  $ for options in '-e wrap' '-r highlife' '-s 5,6' '--format mc' '--format world' '--format coords'; do
  >     sh save cross.rle $options | sed 's/.*rule = //'
  > done
  B3/S23:T9,9 2o$2o!
  B36/S23:C9,9 2o$2o!
  B3/S23:C6,5 2o$2o!
  [M2] (life 0.3.0) #R B3/S23:C9,9 #C Name: Block #C Author: John Conway, 1969 #C The commonest still life $$$$$$.......*$.......*$ 4 0 0 0 1 5 0 0 0 2 6 0 0 0 3 $$$$$$*$*$ 4 0 0 5 0 5 0 0 6 0 6 0 0 7 0 7 4 8 0 0
  life: the format "world" cannot hold this edge: save as ".rle"
  life: the format "coords" cannot hold this edge: save as ".rle"
  $ life block -r life:S9 -s 5,6
  life: warning: the rule's suffix asks for a board of 9,9: this one stays 5,6
  life: block: a sphere must be square, and the board is 5,6
  [1]
  $ for suffix in T5+1,5+1 'K5*,5*' 'T5*,5' P5+1,5 'K5+1,5*' S5,5 K0,5 T0,5+1 T5+2000000000,5; do
  >     life block -r "life:$suffix" 2>&1 | sed 's/.*in the rule //'
  > done
  "life:T5+1,5+1", only one side may have a shift, and only one a star
  "life:K5*,5*", only one side may have a shift, and only one a star
  "life:T5*,5", only a Klein bottle, ":K", has a star
  "life:P5+1,5", only a side of ":T" may have a shift, or the starred side of ":K"
  "life:K5+1,5*", only a side of ":T" may have a shift, or the starred side of ":K"
  "life:S5,5", a sphere is square, and has one side: ":S30"
  "life:K0,5", only ":T" and ":P" with no shift may have a side of 0
  "life:T0,5+1", only ":T" and ":P" with no shift may have a side of 0
  "life:T5+2000000000,5", the shift is too large: the limit is 10^9

A tube is endless one way. A ship that crosses it comes round, and has moved only along it.

  $ life glider -r life:T0,8 -q
  GENERATION 32  POPULATION 5
  SPACESHIP AT GENERATION 32: SAME AS GENERATION 0, PERIOD 32, MOVED 0,8.
  $ life glider -r life:T0,8 --at 4000 -o - 2>/dev/null | grep -v '^#[NOC] '
  #CXRLE Pos=998,-1
  x = 3, y = 3, rule = B3/S23:T0,8
  bo$2bo$3o!
  $ life glider -r life:P0,8 -q
  GENERATION 12  POPULATION 4
  STABLE AT GENERATION 12: SAME AS GENERATION 11, PERIOD 1.
  $ life block -r life:T0,8 --census
  life: there is no census on a tube
  [1]
  $ for suffix in '' T P T0 T0,0; do life glider -r "life:$suffix" -q | tail -n 1; done | uniq
  SPACESHIP AT GENERATION 4: SAME AS GENERATION 0, PERIOD 4, MOVED 1,1.


MORE RULE STRINGS

  $ for rule in B3/23 23/B3 3/S23 /S23 23B3 B2-3/S 2/B3/95; do echo 'o!' | sh save -r $rule; done
  x = 1, y = 1, rule = B3/S23 o!
  x = 1, y = 1, rule = B3/S23 o!
  x = 1, y = 1, rule = B3/S23 o!
  x = 1, y = 1, rule = B/S23 o!
  life: --rule: warning: in the rule "23B3", "B" takes the digits on both sides of it, since there is no "/" x = 1, y = 1, rule = B23/S o!
  x = 1, y = 1, rule = B23/S o!
  x = 1, y = 1, rule = 2/3/95 A!

W90 draws Sierpinski's triangle downwards.

  $ echo 'o!' | sh show 3 -r W90 -s 7,7 -e dead
  ....... ....... ....... ...*... ..*.*.. .*...*. *.*.*.*

Of the 32 bits of this MAP, those are set whose number has the bit of W, 8: all moves east.

  $ echo 'o!' | sh show 1 -r MAPAP8A/w -s 1,3
  ..*
  $ for rule in W90 MAPAP8A/w== MAPAP8A/w/3; do echo 'o!' | life -r $rule --at 0 -o - 2>/dev/null | sh save; done
  x = 1, y = 1, rule = W90 o!
  x = 1, y = 1, rule = MAPAP8A/w== o!
  x = 1, y = 1, rule = MAPAP8A/w/3 A!
  $ for rule in W91 W256 MAPAP8A LifeInvestigator B0/S2History; do life block -r $rule; done
  life: --rule: in the rule "W91", expected an even number from 0 to 254, found "91"
  life: --rule: in the rule "W256", expected an even number from 0 to 254, found "256"
  life: --rule: in the rule "MAPAP8A", expected 86, 22 or 6 characters of base 64, found "AP8A"
  life: --rule: the rule "LifeInvestigator" is not supported: no Investigator rule is
  life: --rule: in the rule "B0/S2History", only two states without "B0" can have a history
  [2]

A rule string comes before a script of that name, however it is spelt. A path reaches the script.

  $ echo "world 1 1 '.' 2 '.' '*' rules count state '.' to '*' if '*' may 7 end end" >W30.world
  $ echo 'o!' | sh save -r W30
  x = 1, y = 1, rule = W30 o!
  $ echo 'o!' | sh save -r ./W30
  x = 1, y = 1, rule = B7/S012345678 o!
  $ cp W30.world g3b2s.world; echo 'o!' | sh save -r g3b2s; echo 'o!' | sh save -r g3b2s.world
  x = 1, y = 1, rule = /2/3 A!
  x = 1, y = 1, rule = B7/S012345678 o!

HISTORY. State 6 is a boundary, and kills what touches it: here the left end of a blinker. The middle
survives, and the right end dies as ever.

  $ printf 'x = 4, y = 1, rule = LifeHistory\nF3A!' >fence.rle; sh show 1 fence.rle -s 3,4; sh save fence.rle
  ..*. ea*a ..*.
  x = 4, y = 1, rule = LifeHistory F3A!
  $ printf 'x = 3, y = 1, rule = B36/S23Super\nABG!' | sh save
  life: <stdin>:1:22: warning: B36/S23Super is read as B36/S23: its odd states are the counters x = 3, y = 1, rule = B36/S23 obo!
  $ printf 'x = 3, y = 1, rule = LifeSuper\nAF!' | life
  life: <stdin>:1:22: warning: LifeSuper is read as Life: its odd states are the counters
  life: <stdin>:2:2: state 6 of a Super rule is not supported: it is a boundary
  [1]


B0

On the plane it has Golly's meaning. B0123478/S01234678 is Life with empty squares and counters
swapped, and so plays as Life does.

  $ life glider -e endless -r B0123478/S01234678 -q
  GENERATION 4  POPULATION 5
  SPACESHIP AT GENERATION 4: SAME AS GENERATION 0, PERIOD 4, MOVED 1,1.

Under B0/S the background blinks. From an even generation a counter and its neighbours differ from
it, and from an odd one only a square whose neighbours all did. "Gen=" says which comes first.

  $ echo 'o!' | life -e endless -r B0/S --csv
  generation,population,births,deaths
  0,1,0,0
  1,9,8,0
  2,1,0,8
  STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.
  $ printf '#CXRLE Gen=7\nx = 1, y = 1, rule = B0/S\no!' | life -e endless -q
  GENERATION 1  POPULATION 0
  EXTINCT AT GENERATION 1.
  $ echo 'o!' | life -e endless -r B0/S --at 1 -o - 2>/dev/null | tee blinking.rle; life blinking.rle -q
  #CXRLE Gen=1
  #C Saved at generation 1
  #C edge: endless
  #C board: 22,72 at 10,35
  x = 3, y = 3, rule = B0/S
  3o$3o$3o!
  GENERATION 2  POPULATION 9
  STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.
  $ for format in world coords mc; do sh save blinking.rle --format $format; done
  life: the format "world" cannot hold Golly's meaning of "B0": save as ".rle"
  life: the format "coords" cannot hold Golly's meaning of "B0": save as ".rle"
  life: the format "mc" cannot hold Golly's meaning of "B0": save as ".rle"
  $ printf 'OLD blinking.rle\nEDGE wrap\n' | life
  life: <stdin>:2:1: the edge cannot be wrap: "B0" has Golly's meaning on the plane, and another on a board
  [1]
  $ life blinking.rle --census
  life: there is no census under "B0" laws that alternate
  [1]

A file with no suffix is from Golly's plane, unless it is to be played under other laws. bgolly has
9 counters, then 1.

  $ printf 'x = 1, y = 1, rule = B0/S\no!' | tee plane.rle | life --csv --through 2 2>&1 | xargs
  generation,population,births,deaths 0,1,0,0 1,9,8,0 2,1,0,8 STOPPED AT GENERATION 2.
  $ sh save plane.rle -r life
  x = 1, y = 1, rule = B3/S23 o!

On a board it is played as written, with a warning unless the file is ours. Golly's have "Pos" too.

  $ printf '#CXRLE Pos=0,0\nx = 1, y = 1, rule = B0/S:T4,4\no!' | life --check 2>&1 | grep -c Golly
  1
  $ printf 'x = 1, y = 1, rule = B0/S:T4,4\no!' | life --at 1 -q -o ours.rle; life ours.rle --at 0 -q
  life: <stdin>: warning: "B0" is played as written, so that empty squares fill; Golly shows only those that differ from the background, as "--edge endless" does
  GENERATION 1  POPULATION 7
  STOPPED AT GENERATION 1.
  GENERATION 0  POPULATION 7
  STOPPED AT GENERATION 0.
  $ echo 'o!' | sh save -r B0/S/3 -s 2,2
  life: warning: Golly will not open this file: it has no "B0" with more than two states #CXRLE Pos=-1,-1 x = 1, y = 1, rule = /0/3:P2,2 A!

Such laws fill whatever room they get, so a save keeps the board even if nobody asked for one.

  $ for file in room.rle room.mc; do
  >     life glider -r B03/S23 --at 3 -q -o $file >/dev/null; life $file --at 1 | sed '1d;$d' >later
  >     life glider -r B03/S23 --at 4 | sed '1d;$d' | diff later -
  > done


GEN= counts on in a save, and text after "!" stays there.

  $ printf '#CXRLE Gen=100\nx = 3, y = 1\n3o! edge: wrap\nand more\n' >old.rle
  $ for format in rle mc; do life old.rle --at 2 -o - --format $format 2>/dev/null; done
  #CXRLE Gen=102
  #C Saved at generation 2
  x = 3, y = 1, rule = B3/S23
  3o!
  edge: wrap
  and more
  [M2] (life 0.3.0)
  #R B3/S23
  #G 102
  #C (edge: wrap)
  #C and more
  #C Saved at generation 2
  $$$$$$......**$
  4 0 0 0 1
  5 0 0 0 2
  6 0 0 0 3
  $$$$$$*$
  4 0 0 5 0
  5 0 0 6 0
  6 0 0 7 0
  7 4 8 0 0
  $ printf '#CXRLE Gen=9223372036854775807\nx = 3, y = 1\n3o!' | life --at 2 -o - 2>/dev/null | head -n 1
  #CXRLE Gen=1
