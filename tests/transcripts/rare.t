Messages and turns that no other transcript has cause for. tests/messages.sh names the messages that
no test expects.


A rule string may be longer than the name of any file.

  $ life block -q --at 1 -r "R2,C2,S$(printf '%0300d' 3),B"
  GENERATION 1  POPULATION 4
  STOPPED AT GENERATION 1.


LISTS AND GRIDS

  $ printf '%s\n' 3,3 1,2,2,3 | life
  life: <stdin>:2:5: this line is ambiguous: put a space between pairs, as in 1,2 2,3
  [1]
  $ printf '%s\n' 3,3 '1,1 :2,2' | life
  life: <stdin>:2:5: a range has no space before its colon, as in 3,2:3,7
  [1]
  $ printf '%s\n' 3,3 'CATALOG ships' | life
  life: <stdin>:2:9: expected OBJECTS, RULES or nothing after CATALOG, found "ships"
  [1]
  $ printf '%s\n' '[[' '1' '1]' '[0 1 0]]' | life
  life: <stdin>:3:2: a grid's rows have at least 3 squares
  [1]
  $ printf '\377\376O\000' | FAIL_ICONV=1 life-short-of-memory 2>&1 | cut -d : -f 1-3
  life: <stdin>: the C library cannot read UTF-16LE


CODES

  $ life xq4
  life: xq4:1:1: expected a code such as "xq4_153", with a number from 1 and then "_", found "xq4"
  [1]
  $ life xs1_1_1
  life: xs1_1_1:1:1: this code is for laws with more than two states: name them with "--rule", or PUT it after RULE
  [1]
  $ life xs1_1_1_1_1_1_1_1_1_1_1
  life: xs1_1_1_1_1_1_1_1_1_1_1:1:23: the code passes the limit of 9 bit planes
  [1]
  $ life "xp2_$(printf '%01280d' 7)" -q -g 0
  GENERATION 0  POPULATION 3
  STOPPED AT GENERATION 0.
  $ life "xp2_$(printf '%01281d' 7)" 2>&1 | sed 's/.*: the/the/'
  the code's shape passes the limit of 1280 characters


MACROCELL AND RLE

  $ printf '[M2]\n.*o$\n' | life
  life: <stdin>:2:3: expected ".", "*" or "$", found "o$"
  [1]
  $ printf '[M2]\n.*$\n4 1 0 0 0 0\n' | life
  life: <stdin>:3:11: expected nothing after four numbers, found "0"
  [1]
  $ for row in 2305843009213693953 2305843009213693954; do
  >     printf '[M2]\n#C edge: endless\n#C board: 5,5 at %s,1\n.*$\n' $row | life -q -g 0
  > done
  GENERATION 0  POPULATION 1
  STOPPED AT GENERATION 0.
  life: <stdin>: the origin is too far from the board: the limit is 2^61
  [1]
  $ for gap in 999999999999999999 1000000000000000000; do printf 'x = 0, y = 0\no$%s$o!\n' $gap | life -q -g 0; done
  GENERATION 0  POPULATION 2
  STOPPED AT GENERATION 0.
  life: <stdin>:2:1: the pattern is too large for RLE: the limit is 10^18 across
  [1]

The odd states of a History pattern are its counters.

  $ printf '[M2]\n#R LifeHistory\n1 1 2 3 4\n' | life -q -g 0 2>/dev/null
  GENERATION 0  POPULATION 2
  STOPPED AT GENERATION 0.


THE PLANE

  $ printf '%s\n' 5,5 'EDGE endless' 3000000000000000000,1 'SIZE 5,5' | life
  life: <stdin>:4:1: the counters cannot be moved by more than 2^61 squares in all
  [1]

Counters may lie further apart than a number can say. They are all listed, bounded and erased.

  $ far=4611686018427387904; printf '%s\n' 5,5 'EDGE endless' -$far,-$far $far,$far >corners
  $ { cat corners; printf '%s\n' LIST BYE; } | life
  -4611686018427387904,-4611686018427387904
  4611686018427387904,4611686018427387904
  $ life --json --at 0 <corners 2>/dev/null | sed 's/.*bounds//'
  ":[-4611686018427387904,-4611686018427387904,4611686018427387904,4611686018427387904],"ending":"stopped"}
  $ far=4611686018427387904; { cat corners; echo "ERASE -$far,-$far:$far,$far"; } | life -q --at 0
  GENERATION 0  POPULATION 0
  [...]

  $ life gosper-gun --edge endless --at 2^30 --census
  life: a census takes at most 10000000 counters, and there are 178957021
  [1]


RULES. A variable may be given again. WHY has no line to cite for a History rule.

  $ cat Again.table
  n_states:3
  neighborhood:vonNeumann
  symmetries:none
  var a={1}
  a,0,0,0,0,2
  var a={2}
  a,0,0,0,0,0
  $ printf '%s\n' 1,3 1,2 | life --rule Again --across 3
  0    1    2
  .*.  .a.  ...

  EXTINCT AT GENERATION 2.
  $ printf 'x = 3, y = 1, rule = LifeHistory\nAAF!\n' >marked.rle
  $ printf '%s\n' 'OLD marked.rle' 'WHY 11,35' BYE | life
  ...
  .**
  ...
  11,35 BECOMES a BECAUSE THE RULE GIVES THAT FOR THESE NEIGHBOURS.
  $ life glider --rule B3/B2
  life: --rule: in the rule "B3/B2", expected "S", found "B2"
  [2]

No control character gets into a message, even where the text is not quoted.

  $ life block -q -g 0 --rule "$(printf 'B3/S\r23Super')"
  life: --rule: warning: B3/S\x0d23Super is read as B3/S\x0d23: its odd states are the counters
  GENERATION 0  POPULATION 4
  STOPPED AT GENERATION 0.


AN ANIMATION that cannot be added to is left as it was at the pause.

  $ printf '%s\n' 2,601 1,1:2,2 'STEP 0' BYE | life -q -o kept.gif
  GENERATION 0  POPULATION 4
  $ for more in 9 2000; do
  >     printf '%s\n' 2,601 1,1:2,2 'STEP 0' "STEP $more" | sh "$TESTS/faults/cramp.sh" -q --through 9999 -o a.gif >/dev/null
  >     cmp a.gif kept.gif
  > done
  life: cannot write "a.gif": File too large
  life: cannot write "a.gif": File too large
