Which laws a pattern's rule stands for, and that a save leads back to them.

`sh table NAME` prints a rule under which a counter moves east, and `sh show N ...` the picture of
generation N on one line.

  $ cat table
  printf '@RULE %s\n@TABLE\nn_states:2\nneighborhood:oneDimensional\nsymmetries:none\n' "$1"
  printf 'var a = {0,1]\nvar b=[0,1)\nvar c = (a,b)\na,b,c,b\n'
  $ cat show
  life --at "$@" -s 1,5 -e dead | sed -e '/^GENERATION/d' -e '/^$/d' -e '/ AT GENERATION/d' | paste -s -d ' ' -


WHERE A NAME IS LOOKED FOR

A rule file beside the pattern comes before our own names, and those before the listed folders.

  $ mkdir near far; sh table Maze >near/Maze.rule; cp near/Maze.rule far
  $ printf 'x = 1, y = 1, rule = Maze\no!\n' | tee near/dot.rle >dot.rle
  $ sh show 1 near/dot.rle; LIFE_RULES=far sh show 1 dot.rle
  ...*.
  .....

One that means the same as ours is ours, with its symbols.

  $ printf '@RULE WireWorld\n@TABLE\nn_states:4\nneighborhood:Moore\nsymmetries:permute\nvar a={0,1,2,3}\n' >near/WireWorld.rule
  $ { for v in b c d e f g h; do echo "var $v={a}"; done; for v in i j k l m n o; do echo "var $v={0,2,3}"; done
  >   printf '%s\n' 1,a,b,c,d,e,f,g,h,2 2,a,b,c,d,e,f,g,h,3 3,1,i,j,k,l,m,n,o,1 3,1,1,i,j,k,l,m,n,1; } >>near/WireWorld.rule
  $ printf 'x = 3, y = 1, rule = WireWorld\nBAC!\n' >near/wire.rle; sh show 1 near/wire.rle -o wire.world
  .#~@.

A script of ours that is not the Life world's law of that name never stands for it.

  $ sh table Rock-Paper-Scissors >far/Rock-Paper-Scissors.rule
  $ printf 'x = 1, y = 1, rule = Rock-Paper-Scissors\no!\n' >game.rle
  $ LIFE_RULES=far sh show 1 game.rle
  ...*.
  $ life game.rle
  life: game.rle:1:22: no rule file is called "Rock-Paper-Scissors": to play our script of that name, give it with "--rule"
  [1]


A RULE AFTER THE CELLS

It comes before any file, and a save keeps it.

  $ { printf 'x = 1, y = 1, rule = Maze\no!\nMoves east.\n\n'; sh table Maze; } >inline.rle
  $ sh show 2 inline.rle; sh show 2 <inline.rle; sed 's/^/> /' inline.rle | sh show 2
  ....*
  ....*
  ....*
  $ life inline.rle --at 0 -o again.rle >/dev/null; sh show 2 again.rle; sed 5q again.rle; grep -c @RULE again.rle
  ....*
  x = 1, y = 1, rule = Maze
  o!
  Moves east.
  @RULE Maze
  @TABLE
  1
  $ sed s/Maze/East/ inline.rle >east.rle; life east.rle -o east.mc
  life: the laws would be saved as "East", which would not be found: save as ".rle", which holds the rule too
  [1]
  $ life east.rle -r life --at 0 -o - 2>/dev/null
  x = 1, y = 1, rule = B3/S23
  o!
  Moves east.

It ends with its fence or its quotation.

  $ { echo '```'; cat east.rle; printf '```\nthanks\n'; } | sh show 2; { sed 's/^/> /' east.rle; printf '\nthanks\n'; } | sh show 2
  ....*
  ....*

Its errors have the pattern's lines, and on a stream it cannot steer a terminal.

  $ sed 's/a,b,c,b/a,b,d,b/' east.rle | life
  life: <stdin>:13:5: unknown variable "d"
  [1]
  $ { cat east.rle; printf '#\t\033[2J\n'; } | life --at 0 -o - 2>/dev/null | tail -n 1 | tr '\t' T
  #T\x1b[2J

One that the header does not name is never played, nor passed over where it may have been meant.

  $ sed 's/, rule = East//' east.rle | life
  life: <stdin>:5:7: the header names no rule: to play this one, give it "rule = East"
  [1]
  $ sed 's,= East,= B3/S23,' east.rle | life --at 0 -o - 2>/dev/null | grep @RULE
  (@RULE East)
  $ printf 'x = 1, y = 1, rule = Maze\no!\n@RULE Maze\n@COLORS\n1 0 0 0\n' | sh show 1
  .....


HISTORY

A board with a boundary keeps its seven states under a History rule, however that is given.

  $ printf 'x = 4, y = 1, rule = LifeHistory\n3AF!\n' >walled.rle
  $ life walled.rle -r LifeHistory --at 1 -o - 2>&1 | xargs
  STOPPED AT GENERATION 1. #C Saved at generation 1 x = 4, y = 3, rule = LifeHistory .A$BABF$.A!
  $ echo 'x = 4, y = 1 3AF!' | life -r B36/S23History --at 0 -o - 2>&1 | xargs
  STOPPED AT GENERATION 0. x = 4, y = 1, rule = B36/S23History 3AF!
  $ printf 'OLD walled.rle\nRULE B36/S23History\nSTEP 0\n' | life -q
  GENERATION 0  POPULATION 4

Without one it is the plain rule, which is said once.

  $ sed s/F/B/ walled.rle | life -r LifeHistory --at 0 -o - 2>&1
  life: --rule: warning: LifeHistory is read as Life: its odd states are the counters
  STOPPED AT GENERATION 0.
  x = 3, y = 1, rule = B3/S23
  3o!

Golly plays a History rule with states, so a hexagon's MAP is not turned round. This one gives a
birth to a square whose NW alone is a counter.

  $ for ending in History /2 ''; do
  >     printf 'x = 1, y = 1, rule = MAPAAAAAAAAAACAAAAAAAAAAA%s\no!' "$ending" | life --at 1 -s 3,3 -e dead -o map.rle 2>/dev/null | sed -n 2,4p | xargs
  >     grep -c 'A/2' map.rle
  > done | xargs
  ... ... ..* 1 ... ... ..* 1 .*. ... ... 0


SAVING

A save is refused unless its name would be found from where it goes.

  $ sh table East >East.rule; cp East.rule east.txt; mkdir out
  $ for to in x.rle out/x.rle -; do life block -r ./east.txt -o $to; done
  life: the laws would be saved as "east", which would not be found: put the rule beside the save, as "east.rule"
  life: the laws would be saved as "east", which would not be found: put the rule beside the save, as "east.rule"
  life: the laws would be saved as "east", which would not be found: put the rule beside the save, as "east.rule"
  [1]
  $ for to in out/x.rle out/x.mc out/x.txt out/x.cells out/x.lif; do life block -r East -o $to; done 2>&1 | uniq
  life: the laws would be saved as "East", which would not be found: put the rule beside the save, as "East.rule"
  $ LIFE_RULES=. life block -r East --at 0 -q -o out/x.rle | tail -n 1
  STOPPED AT GENERATION 0.
  $ sed 's/a,b,c,b/a,b,c,c/' East.rule >out/East.rule; life block -r East -o out/x.rle; life near/dot.rle -o near/x.rle
  life: the laws would be saved as "East", which means other laws: rename the rule file
  life: the laws would be saved as "Maze", which means other laws: rename the rule file
  [1]

Plaintext and Life 1.06 keep any laws but Life in a comment.

  $ for rule in B36/S23 W30 East B03/S23 life; do for to in x.cells x.lif; do
  >     life glider -r $rule --at 0 -o $to >/dev/null; life $to --at 0 -o - 2>&1 | grep -e rule -e life:
  > done; done | uniq
  x = 3, y = 3, rule = B36/S23
  x = 3, y = 3, rule = W30
  x = 3, y = 3, rule = East
  x = 3, y = 3, rule = B03/S23:T22,22
  x = 3, y = 3, rule = B3/S23
  $ life block -r rule-90 -o x.cells; life block -r B03/S23 -e endless -o x.lif
  life: the format "cells" has no name for these laws: save as ".world"
  life: the format "life106" cannot hold Golly's meaning of "B0": save as ".rle"
  [1]

Prose after the key stays prose, and a note never becomes the key.

  $ printf '!Rule: see the wiki\n!Rule: HighLife (with a replicator)\nOOO\n' | life --at 0 -o - 2>/dev/null | xargs
  #C Rule: see the wiki x = 3, y = 1, rule = B36/S23 3o!
  $ for rule in 'B36/S23, period 2' '23/36 - HighLife' 'HighLife B36/S23' 'B36/S23 and B3/S23' 'B36/S23.' 'unlike B36/S23' 'B36/S23 4'; do
  >     printf '!Rule: %s\nOOO\n' "$rule" | life --at 0 -o - 2>&1 | grep -e 'rule =' -e life:
  > done | uniq
  x = 3, y = 1, rule = B36/S23
  x = 3, y = 1, rule = B3/S23
  life: <stdin>:1:16: in the rule "B36/S23 4", a blank cuts the counts in two
  $ printf '#C Rule: B2/S\n3o!\n' | life --at 0 -o - --format cells 2>/dev/null | xargs
  !(Rule: B2/S) OOO
  $ printf '!Rule: B3/S29\nOOO\n' | life
  life: <stdin>:1:13: in the rule "B3/S29", 9 is too many: a square has 8 neighbours
  [1]
  $ printf '!Rule: B36/S23\nOOO\nBYE\n' | life -i 2>&1 | grep WARNING
  WARNING: THIS LINE IS A COMMENT: TO PLAY THOSE LAWS, GIVE THEM TO RULE.
