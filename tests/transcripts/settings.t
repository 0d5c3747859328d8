The size, the laws and the edge: which choice wins, and what UNDO takes back with the board. The
table of precedence is in help/DESIGN.md.

This script gives its answers, parted by "|", to life, and shows the settings that they end with.

  $ cat after
  answers=$1
  shift
  rm -f after.txt
  echo "$answers|SAVE after.txt|BYE" | tr '|' '\n' | life "$@" >/dev/null 2>said || cat said
  grep -v '^#' after.txt | sed 3q | paste -s -d ' ' -
  $ printf '%s\n' 'x = 1, y = 1, rule = B36/S23:T7,6' 'o!' >torus.rle
  $ printf '%s\n' '; edge: stop' "world 7 6 '.' 2 '.' '*' rules count end" >stated.world
  $ printf '%s\n' 6,7 'EDGE stop' >stated.txt

THE EDGE, from the weakest origin to the strongest: the default, RANDOM, a file's board, a rule's
suffix, a file's comment, a list, an option, the player.

  $ sh after 6,7
  6,7 RULE B3/S23 EDGE stop
  $ sh after '6,7|RANDOM'
  6,7 RULE B3/S23 EDGE dead
  $ sh after 'OLD torus.rle|RANDOM'
  6,7 RULE B36/S23 EDGE wrap
  $ sh after 'OLD torus.rle|RULE B2/S:P7,6'
  6,7 RULE B2/S EDGE dead
  $ sh after 'OLD stated.world|RULE B2/S:P7,6'
  6,7 RULE B2/S EDGE stop
  $ sh after 'OLD stated.world|EDGE wrap|RULE B2/S:P7,6'
  6,7 RULE B2/S EDGE wrap
  $ sh after '6,7|EDGE wrap|RULE B2/S' -e dead -r B36/S23
  6,7 RULE B36/S23 EDGE dead
  $ sh after '6,7|EDGE wrap|RULE B2/S' -e dead -r B36/S23 -i
  6,7 RULE B2/S EDGE wrap
  $ sh after '6,7|STEP 0|EDGE wrap|RULE B2/S' -e dead -r B36/S23
  6,7 RULE B2/S EDGE wrap

The suffix of --rule replaces a file's board, comment and all, but not what a list says.

  $ sh after 'OLD stated.world' -r B2/S:T9,8
  8,9 RULE B2/S EDGE wrap
  $ sh after 'OLD stated.txt' -r B2/S:T9,8
  6,7 RULE B2/S EDGE stop
  $ sh after 'OLD torus.rle' -r B2/S:P9,8 -s 4,5
  4,5 RULE B2/S EDGE dead

A script's whole world keeps an edge that was stated before it, and otherwise wraps.

  $ for edge in 'EDGE dead' SHOW
  > do printf '3,3\n%s\n0,0\nmaze\n' "$edge" | life --at 0 -o - --format coords 2>&1 | grep ^EDGE; done
  EDGE dead
  EDGE wrap

UNDO gives back all that came with a change. A pattern with no board of its own has none again.

  $ printf 'OLD block\nSAVE plain.rle\nBYE\n' | life; grep rule plain.rle
  x = 2, y = 2, rule = B3/S23
  $ printf 'OLD block\nRANDOM\nUNDO\nSAVE undone.rle\nBYE\n' | life --seed 1; cmp plain.rle undone.rle

The edge comes back even if RANDOM placed no counter, and only with the RANDOM that chose it.

  $ for edits in '1,1|RANDOM 0|UNDO' 'RANDOM 50|RANDOM 100|UNDO' 'RANDOM 50|RANDOM 100|UNDO|UNDO'
  > do sh after "6,7|$edits" --seed 1; done
  6,7 RULE B3/S23 EDGE stop
  6,7 RULE B3/S23 EDGE dead
  6,7 RULE B3/S23 EDGE stop

A RULE or EDGE given since stays. Against a dead edge, three counters in the corner dwindle and die.

  $ printf '8,8\n1,1 1,2 1,3\nRANDOM\nRULE B3/S23:P8,8\nUNDO\n0,0\n' | life -q --seed 1
  GENERATION 2  POPULATION 0
  EXTINCT AT GENERATION 2.
  $ for since in SHOW 'EDGE dead' 'RULE B2/S' 'RULE B2/S:P9,9|RULE B2/S0' 'EDGE wrap|RANDOM|UNDO'
  > do sh after "3,4|1,1|OLD torus.rle|$since|UNDO"; done
  3,4 RULE B3/S23 EDGE stop
  3,4 RULE B3/S23 EDGE dead
  3,4 RULE B2/S EDGE stop
  3,4 RULE B2/S0 EDGE dead
  3,4 RULE B3/S23 EDGE wrap
  $ sh after '3,4|STEP 0|EDGE dead|RULE B2/S|OLD torus.rle|EDGE wrap|RULE B2/S0|UNDO'
  3,4 RULE B2/S0 EDGE wrap

What a list brings is no choice of the player's, and goes with it.

  $ sh after '3,4|EDGE dead|OLD stated.txt|UNDO'
  3,4 RULE B3/S23 EDGE dead

Laws that the earlier board cannot have do not keep it from coming back.

  $ sh after '1,2|RULE wireworld|1,1,head 1,2,tail|OLD block|RULE B2/S|UNDO'; cat said
  1,2 RULE wireworld EDGE stop
  life: <stdin>:6:1: warning: the RULE or EDGE given since does not suit this board, and is taken back too

THE LAWS. A board's only state becomes the live symbol of laws that lack it, so typed counters can
try other laws and come back. PUT and --rule do the same, and UNDO still reaches back.

  $ printf '1,4\n1,1 1,2\nERASE 1,1\nRULE wireworld\n1,4\nRULE life\nSHOW\nUNDO\nUNDO\nSHOW\nBYE\n' | life
    1234
  1 .*.*
    1234
  1 **..
  $ printf '%s\n' 'x = 3, y = 1, rule = WireWorld' 'C.C!' >wire.rle
  $ life wire.rle -r life -s 1,3 --at 0 | sed -n 2p
  *.*
  $ printf '1,4\nPUT wire.rle 1,2\n' | life --at 0 | sed -n 2p
  .*.*

So it is with counters that were typed under --rule, when a player changes the laws.

  $ printf '1,2\n1,1\nRULE B/S0\n0,0\n' | life -i -r wireworld --at 1 2>/dev/null | sed -n 2p
  *.

Laws that lack a symbol which UNDO would bring back leave nothing to undo, not even the OLD before.
A RULE that is refused says no more than that.

  $ printf '%s\n' 'x = 3, y = 1, rule = B2/S/C4:P3,1' 'ABC!' >fading.rle
  $ printf '4,4\nOLD fading.rle\nERASE 1,2 1,3\nRULE life\nUNDO\n' | life
  life: <stdin>:5:1: there is no change to undo
  [1]
  $ printf 'OLD fading.rle\nRULE B3/S23:T8,8\n' | life
  life: <stdin>:2:1: "a" is state 2, and these laws have only states 0 to 1
  [1]

Laws that have the state keep its number, and two states are never made one.

  $ life wire.rle -r /2/4 -s 1,3 --at 0 | sed -n 2p
  b.b
  $ printf '1,4\nRULE wireworld\n1,1,head 1,2\nRULE life\n' | life
  life: <stdin>:4:1: "#" is state 3, and these laws have only states 0 to 1
  [1]

THE SIZE. A suffix that asks for a size in vain gets one warning, whatever overrules it.

  $ life block -s 8,8 -r B3/S23:T9,7 --check
  life: warning: the rule's suffix asks for a board of 7,9: this one stays 8,8
  $ printf 'OLD block\nRULE B3/S23:T9,7\nBYE\n' | life
  life: <stdin>:2:1: warning: the rule's suffix asks for a board of 7,9: this one stays 22,72

PUT wants only a pattern's counters, so no margin round them counts against a limit.

  $ echo '999990o!' >wide.rle; echo 'o999989$o!' >tall.rle
  $ printf '1,1000000\nPUT wide.rle 1,11\n' | life -q --at 0
  GENERATION 0  POPULATION 999990
  STOPPED AT GENERATION 0.
  $ printf '1,1000000\nPUT tall.rle 1,1 TURN 1\n' | life -q --at 0
  GENERATION 0  POPULATION 2
  STOPPED AT GENERATION 0.
  $ printf '1,1000000\nPUT wide.rle 1,12\n' | life -q --at 0
  life: <stdin>:2:1: the pattern does not fit there: it measures 1,999990 and would reach 1,1000001 on a board of 1,1000000
  [1]
