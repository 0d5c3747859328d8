--across, --json and --output FILE.gif. tests/peers.sh reads the last two with other programs.


ACROSS. A row may be short, and a label wider than its picture.

  $ life blinker --size 3,3 --through 40000 --every 10000 --across 3
  0    10000  20000
  ...  ...    ...
  ***  ***    ***
  ...  ...    ...

  30000  40000
  ...    ...
  ***    ***
  ...    ...

  STOPPED AT GENERATION 40000.
  $ life glider --size 3,3 --edge endless --view 1,1:4,4 -g 2 --across 9 --wide
  0        1        2
  . * . .  . . . .  . . . .
  . . * .  * . * .  . . * .
  * * * .  . * * .  * . * .
  . . . .  . * . .  . * * .

  STOPPED AT GENERATION 2.
  $ life toad --across 0
  life: --across: expected a whole number from 1 to the limit of 1000, found "0"
  [2]
  $ life toad --across 2 --json
  life: --json: only one of --across, --csv, --json, --plot, --census and --watch can be given
  [2]


JSON. The last line has the ending.

  $ life blinker --size 3,3 --json
  {"generation":0,"population":3,"counts":{"*":3},"bounds":[2,1,2,3]}
  {"generation":1,"population":3,"counts":{"*":3},"bounds":[1,2,3,2]}
  {"generation":2,"population":3,"counts":{"*":3},"bounds":[2,1,2,3],"ending":"stable","same_as":0,"period":2}
  STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.
  $ json() { life --json --last "$@" 2>/dev/null; }
  > echo '3,3 2,2' | json
  > json glider --size 5,5 --edge stop
  > json glider --edge endless
  > json r-pentomino --edge endless
  > json gosper-gun --edge endless
  > json --random 50 --size 2,2 --seed 7 -g 0
  > json glider --census --edge endless
  {"generation":1,"population":0,"counts":{"*":0},"bounds":null,"ending":"extinct"}
  {"generation":4,"population":5,"counts":{"*":5},"bounds":[3,3,5,5],"ending":"limit"}
  {"generation":4,"population":5,"counts":{"*":5},"bounds":[12,12,14,14],"ending":"spaceship","same_as":0,"period":4,"moved":[1,1]}
  {"generation":1103,"population":116,"counts":{"*":116},"bounds":[62,80,586,580],"ending":"settled"}
  {"generation":1024,"population":221,"counts":{"*":221},"bounds":[8,19,268,292],"ending":"growing","period":30}
  {"generation":0,"population":3,"counts":{"*":3},"bounds":[1,1,2,2],"ending":"stopped","seed":7}
  {"generation":4,"population":5,"counts":{"*":5},"bounds":[12,12,14,14],"ending":"spaceship","same_as":0,"period":4,"moved":[1,1],"objects":[{"count":1,"code":"xq4_153","name":"GLIDER"}]}
  $ life --soups 2 --size 4,4 --json 2>/dev/null
  {"generation":4,"population":0,"counts":{"*":0},"bounds":null,"ending":"extinct","seed":1,"objects":[]}
  {"generation":10,"population":0,"counts":{"*":0},"bounds":null,"ending":"extinct","seed":2,"objects":[]}

Symbols are escaped.

  $ cat marks.world
  world 3 1 '.' 3 '.' '"' '\\'
  rules count state '"' to '.' if end end
  setup cell '"' 0 0 cell '\\' 1 0 end
  $ life marks.world --json -g 0
  {"generation":0,"population":2,"counts":{"\"":1,"\\":1},"bounds":[1,1,1,2],"ending":"stopped"}
  STOPPED AT GENERATION 0.


GIF. Each frame has one graphic control block, which starts with the bytes 21 f9 04 and holds the
delay in hundredths of a second. The size follows the first six bytes.

  $ cat frames
  od -An -v -tx1 "$1" | tr -d '\n' | sed 's/ 21 f9 04 /@/g' | tr @ '\n' | sed 1d | cut -c 4-8 | uniq -c | xargs
  od -An -tu1 -j 6 -N 4 "$1" | awk '{ print $1 + 256 * $2, "by", $3 + 256 * $4 }'
  $ life blinker --size 3,5 -q -o a.gif >/dev/null; sh frames a.gif
  2 0a 00
  600 by 360
  $ life glider --size 700,9 -e wrap -q -g 20 --every 5 --delay 20 -o a.gif >/dev/null; sh frames a.gif
  5 02 00
  9 by 700
  $ life glider --at 7 -q -o a.gif >/dev/null; sh frames a.gif
  1 0a 00
  594 by 594
  $ printf '%s\n' 3,3 2,2 'SAVE b.gif' BYE | life; sh frames b.gif
  1 0a 00
  600 by 600

A game that comes back to its beginning shows that once in each loop, also when it is played on. One
that settles later keeps its last frame.

  $ for options in block pulsar 'glider -s 8,8 -e wrap' 'blinker --last'; do
  >     life $options -q -o a.gif >/dev/null; sh frames a.gif | sed 1q; done
  1 0a 00
  3 0a 00
  32 0a 00
  1 0a 00
  $ printf '%s\n' 3,3 2,1:2,3 0,0 life CONT CONT | life -q -o a.gif >/dev/null
  $ printf '%s\n' 3,3 2,1:2,3 0,0 | life -q --through 5 -o b.gif >/dev/null; cmp a.gif b.gif
  $ printf '%s\n' 4,4 2,2 2,3 3,2 | life -q -o a.gif >/dev/null; sh frames a.gif | sed 1q
  3 0a 00

A pause changes nothing, in a file or a stream, and nor does an OLD that is undone.

  $ printf '%s\n' 9,9 'PUT glider 1,1' 0,0 | life -q -g 6 -o whole.gif >/dev/null
  $ printf '%s\n' 9,9 'PUT glider 1,1' 'STEP 2' 'OLD toad' UNDO 'STEP 2' CONT >paused
  $ life -q -g 6 -o a.gif <paused >/dev/null; cmp a.gif whole.gif
  $ life -g 6 -o - --format gif <paused 2>/dev/null | cmp - whole.gif

Nor does a game that has been looked at, and then undone. If that stays, it has its frame.

  $ printf '%s\n' 9,9 'PUT glider 1,1' 'STEP 2' 'OLD toad' 'STEP 0' 'SIZE 8,8' 'GOTO 0' UNDO UNDO >looked
  $ { cat looked; echo CONT; } | life -q -g 6 -o a.gif >/dev/null; cmp a.gif whole.gif
  $ { cat looked; echo BYE; } | life -q -o a.gif >/dev/null; sh frames a.gif | sed 1q
  3 0a 00
  $ { sed 5q looked; echo BYE; } | life -q -o a.gif >/dev/null; life toad --at 0 -q -o b.gif >/dev/null; cmp a.gif b.gif
  $ { sed 5q looked; echo CONT; } | life -q -o a.gif >/dev/null; life toad -q -o b.gif >/dev/null; cmp a.gif b.gif

So has a game that comes back, when the animation is that of one that has been undone.

  $ printf '%s\n' 'OLD toad' NEW 9,9 'STEP 0' UNDO 'STEP 0' BYE | life -q -o a.gif >/dev/null
  $ life toad --at 0 -q -o b.gif >/dev/null; cmp a.gif b.gif

Another game replaces it, and another size starts it again.

  $ printf '%s\n' 9,9 'PUT glider 1,1' 'STEP 5' NEW 3,3 2,2 0,0 | life -q -o a.gif >/dev/null; sh frames a.gif
  2 0a 00
  600 by 600
  $ printf '%s\n' 9,9 'PUT glider 1,1' 'STEP 5' 'SIZE 10,20' STEP BYE | life -q -o a.gif >/dev/null; sh frames a.gif
  life: warning: the animation starts again, since its size or its colours have changed
  2 0a 00
  600 by 300

On a full disk the old file stays, and no other is left.

  $ mkdir full; echo old >full/a.gif
  $ sh "$TESTS/faults/cramp.sh" glider -q -o full/a.gif
  life: cannot write "full/a.gif": File too large
  [1]
  $ FAIL_SYNC=error life-short-of-memory glider -q -g 2 -o full/a.gif 2>&1 | grep -v allocations
  GENERATION 2  POPULATION 5
  STOPPED AT GENERATION 2.
  life: cannot write "full/a.gif": [...]
  $ ls -A full; cat full/a.gif
  a.gif
  old
  $ life glider --size 70000,9 -q -o full/a.gif; cat full/a.gif
  life: a picture of 70000,9 is past a GIF's limit of 65535 either way: give a larger scale
  old
