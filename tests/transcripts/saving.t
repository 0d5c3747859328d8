Saving a board, in each format.

`sh save ...` prints the file that generation 0 is saved as, and `sh show N ...` the picture of
generation N.

  $ cat save
  life --at 0 -o - "$@" 2>errors || cat errors
  $ cat show
  life --at "$@" | sed -e '/^GENERATION/d' -e '/^$/d' -e '/ AT GENERATION/d'
  $ cat ship.rle
  #N Ship
  #O A. Player
  #C Two rows, with a gap.
  #CXRLE Pos=-2,-1
  x = 3, y = 3, rule = B36/S23:T7,5
  b2o2$o!
  $ sh show 0 ship.rle
  .......
  ..**...
  .......
  .*.....
  .......

THE FORMATS

RLE has the position on its first line and the board in its suffix, as Golly wants them.

  $ sh save ship.rle
  #CXRLE Pos=-2,-1
  #N Ship
  #O A. Player
  #C Two rows, with a gap.
  x = 3, y = 3, rule = B36/S23:T7,5
  b2o2$o!

Plaintext and Life 1.06 hold the counters alone.

  $ sh save ship.rle --format cells
  !Name: Ship
  !Author: A. Player
  !Two rows, with a gap.
  !Rule: B36/S23
  .OO
  .
  O
  $ sh save ship.rle --format life106
  #Life 1.06
  #R B36/S23
  #D Name: Ship
  #D Author: A. Player
  #D Two rows, with a gap.
  -1 -1
  0 -1
  -2 1

A list is what a player would type. A script has all four blocks.

  $ sh save ship.rle --format coords
  # Name: Ship
  # Author: A. Player
  # Two rows, with a gap.
  5,7
  RULE B36/S23
  EDGE wrap
  2,3
  2,4
  4,2
  0,0
  $ sh save ship.rle --format world
  ; Name: Ship
  ; Author: A. Player
  ; Two rows, with a gap.
  ; edge: wrap
  world 7 5 '.' 2 '.' '*'
  alias
  end
  rules count
      state '.' to '*' if '*' may 3 6 end
      state '*' to '.' if '*' nomay 2 3 end
  end
  setup
      rle 2 1 2o!
      rle 1 3 o!
  end

The extension chooses the format, in any case, unless "--format" does.

  $ for name in a.rle a.cells a.lif a.world a.txt a.CSV; do life ship.rle --at 0 -o $name >/dev/null; sed 1q $name; done
  #CXRLE Pos=-2,-1
  !Name: Ship
  #Life 1.06
  ; Name: Ship
  # Name: Ship
  # Name: Ship
  $ life ship.rle --at 0 -o b.rle --format cells >/dev/null; cmp b.rle a.cells

The name, author and comments come back from each.

  $ for name in a.cells a.lif a.world a.txt; do sh save $name | grep '^#[NOC] ' | paste -s -d ' ' -; done | uniq
  #N Ship #O A. Player #C Two rows, with a gap.

So does the whole board, from a script or a list.

  $ for name in a.world a.txt; do sh save $name | cmp - a.rle; done

It is the last generation that is saved. With "-o -" the ending goes to standard error.

  $ echo '3o!' | life -g 1 -o - 2>ending; cat ending
  #C Saved at generation 1
  x = 1, y = 3, rule = B3/S23
  o$o$o!
  STOPPED AT GENERATION 1.

Every format tells the generation, and tells it once.

  $ for name in g.rle g.cells g.lif g.world g.txt; do
  >     life block --at 3 -o $name >/dev/null; grep generation $name
  >     life $name --at 2 -o $name >/dev/null; grep generation $name
  > done | sed 's/^[^S]*//' | sort | uniq -c | sed 's/^ *//'
  5 Saved at generation 2
  5 Saved at generation 3

The margin round a pattern gives way to the limits, so the widest board opens again.

  $ for format in cells life106; do
  >     printf '1,1000000 1,1 1,1000000' | sh save --format $format | sh save --format coords | sed -n '1p;4,5p'
  > done | paste -s -d ' ' -
  22,1000000 11,1 11,1000000 22,1000000 11,1 11,1000000

A pattern that had no board of its own is saved without one. A size or an edge gives it one.

  $ echo '3o!' | sh save -s 3,5
  #CXRLE Pos=-1,0
  #C edge: stop
  #C board: 3,5 at 2,2
  x = 3, y = 1, rule = B3/S23
  3o!
  $ echo '3o!' | sh save -e dead | grep rule
  x = 3, y = 1, rule = B3/S23:P72,22

The edge "stop" is no wall, so it has no suffix, and Golly plays the counters on its plane. If Golly
saves the file again, its position or its suffix holds.

  $ for format in rle mc; do
  >     printf '6,9\n2,7 3,8\n' | sh save --format $format | tee stop.$format | grep -e rule -e '#R'
  >     sh save stop.$format --format coords | xargs
  > done
  x = 2, y = 2, rule = B3/S23
  6,9 RULE B3/S23 EDGE stop 2,7 3,8 0,0
  #R B3/S23
  6,9 RULE B3/S23 EDGE stop 2,7 3,8 0,0
  $ for change in /CXRLE/d s/Pos=2/Pos=1/ s/S23/S23:T9,8/; do sed $change stop.rle | sh save --format coords | xargs; done
  6,9 RULE B3/S23 EDGE stop 2,7 3,8 0,0
  6,9 RULE B3/S23 EDGE stop 2,6 3,7 0,0
  8,9 RULE B3/S23 EDGE wrap 3,7 4,8 0,0

--format is for --output alone.

  $ printf '3,3\n2,2\nSAVE q.rle\nBYE\n' | life --format cells; tail -n 1 q.rle
  o!

An empty board is saved too, and opens again.

  $ for format in rle cells life106 world coords; do printf '2,3\n' | sh save --format $format | life -q; done | sort -u
  EXTINCT AT GENERATION 0.
  GENERATION 0  POPULATION 0

No line of RLE is longer than 70 characters.

  $ { printf '#C'; awk 'BEGIN { for (i = 0; i < 40; i++) printf " word"; print "" }'; sh save --random 50 --seed 1; } |
  >     sh save | awk 'length > 70 { long++ } END { print long + 0, (NR > 10) }'
  0 1

MORE THAN TWO STATES

  $ printf 'x = 1, y = 1, rule = /2/64\nA2.3B$pAqO!' | sh save
  x = 6, y = 2, rule = /2/64
  A2.3B$pAqO!
  $ printf 'x = 4, y = 1, rule = WireWorld:P4,1\nBA2C!' >wired.rle
  $ sh save wired.rle --format coords
  1,4
  RULE wireworld
  EDGE dead
  1,1,'~'
  1,2,'@'
  1,3
  1,4
  0,0

A saved script has every symbol in its alphabet, and keeps its aliases.

  $ cat odd.world
  world 4 1 ' ' 1 '\\' alias set Quote '\'' end
  rules pattern state Quote to ';' if any any any '\\' any any any any end end
  setup cell '\\' 0 0 linex Quote 1 0 2 cell ';' 3 0 end
  $ sh save odd.world --format world
  ; edge: wrap
  world 4 1 ' ' 4 ' ' '\\' '\'' ';'
  alias
      set Quote '\''
  end
  rules pattern
      state '\'' to ';' if any any any '\\' any any any any end
  end
  setup
      rle 0 0 o!
      linex '\'' 1 0 2
      cell ';' 3 0
  end

A script that amounts to a rule string has one, however it is spelt.

  $ cat roundabout.world
  world 3 3 '-' 2 '-' '#'
  rules count
      state '-' to '#' if '-' may 5 end
      state '#' to '-' if '#' may 0 1 end
      state '#' to '-' if '-' may 0 1 2 3 4 end
  end
  $ sh save roundabout.world | grep rule
  x = 0, y = 0, rule = B3/S23:T3,3

WHAT IS REFUSED

It is refused before the game starts, and no file is made.

  $ life wired.rle -o no.cells
  life: the format "cells" holds only counters, and these laws have 4 states: save as ".world"
  [1]
  $ life wired.rle -o no.lif
  life: the format "life106" holds only counters, and these laws have 4 states: save as ".world"
  [1]
  $ life langtons-ant -o no.rle
  life: the format "rle" has no name for these laws: save as ".world"
  [1]
  $ life odd.world -o no.txt
  life: the format "coords" has no name for these laws: save as ".world"
  [1]
  $ life ship.rle -o no.png
  life: "no.png" names no format: end it in .rle, .cells, .lif, .world, .txt, .mc or .gif
  [2]
  $ life ship.rle -o no.rle --format cell
  life: --format: the format is rle, cells, life106, world, coords, mc or gif, not "cell": did you mean "cells"?
  [2]
  $ life ship.rle -o no/such.rle
  life: cannot write "no/such.rle": No such file or directory
  [1]
  $ mkdir folder.rle; life ship.rle -o folder.rle
  life: cannot write "folder.rle": Is a directory
  [1]
  $ ln -s loop.rle loop.rle; life ship.rle -o loop.rle
  life: cannot write "loop.rle": [...]
  [1]
  $ echo no.* .life*
  no.* .life*

A USER'S COMMENTS STAY TEXT

Whatever they say, they set no rule, edge or position, add no cells, and hold no control character.

  $ cat sly.cells
  !edge: dead
  !Life 1.06
  !XRLE Pos=5,5
  !#R 0/1
  !R 0/1
  !P 9 9
  !x = 1, y = 1, rule = B1/S
  !\ world 9 9
  !0,0
  !sum,=1+1;@A1,"-2
  !a comment so long that it is wrapped at just the place that leaves edge: stop
  $ printf '!\033[2Jbell\007\ttab\000\nOOO\n' >>sly.cells
  $ sh save sly.cells -s 3,5 -e wrap | tail -n 2 >plain
  $ for format in rle world coords; do
  >     sh save sly.cells -s 3,5 -e wrap --format $format | tee sly.$format | sh save | tail -n 2 | cmp - plain
  > done
  $ for format in cells life106; do
  >     sh save sly.cells --format $format | tee out.$format | sh save -s 3,5 -e wrap | tail -n 2 | cmp - plain
  > done
  $ sh save sly.cells -s 3,5 -e dead | tee dead.rle | sh save --format coords | grep EDGE
  EDGE dead
  $ grep edge dead.rle
  #C (edge: dead)
  #C (edge: stop)
  $ cat sly.rle sly.world sly.coords out.cells out.life106 | LC_ALL=C tr -d ' -~\n'

The controls from 0x80 to 0x9f, bare or in UTF-8 of any length, are escaped where they might reach a
terminal. Other characters that have such bytes in them are kept, and a file keeps all.

  $ printf '!\2332J \302\2332J \340\202\233 \351\233 \342\202\254 \351\nO\n' >high.cells
  $ for format in rle cells life106 world coords
  > do sh save high.cells --format $format | sed -n 's/^[^\\]*\\/\\/p' | tr '\342\202\254\351' 'EURe'; done | uniq
  \x9b2J \xc2\x9b2J \xe0\x82\x9b \xe9\x9b EUR e
  $ life high.cells --at 0 -o same.cells >/dev/null && cmp high.cells same.cells
  $ printf "world 1 1 '.' 1 '*' alias set a\033c '*' set b '*' end rules count end" | sh save --format world | grep set.
      set b '*'
  setup

A spreadsheet that opens a list finds no formula in it.

  $ grep sum sly.coords
  # sum, =1+1; @A1, "-2

THE FILE

An old file is replaced, and keeps its permissions. A new one has those of the umask.

  $ echo old >kept.rle; chmod 640 kept.rle; umask 077
  > life ship.rle --at 0 -o kept.rle >/dev/null; life ship.rle --at 0 -o new.rle >/dev/null
  > cmp kept.rle a.rle; ls -l kept.rle new.rle | cut -c 1-10
  -rw-r-----
  -rw-------

It keeps its owner too, where we may give it away; and the folder is synced after the file.

  $ if chown 1:2 kept.rle 2>/dev/null; then
  >     life ship.rle --at 0 -o kept.rle >/dev/null; find kept.rle ! -user 1 -o ! -group 2
  > fi
  $ FAIL_SYNC=tell life-short-of-memory ship.rle --at 0 -q -o kept.rle 2>&1 | grep synced
  synced a file
  synced a folder

A game that cannot start leaves it alone. A file may be saved over itself.

  $ echo 'x = ?' | life -o kept.rle 2>/dev/null; cmp kept.rle a.rle
  $ life kept.rle --at 0 -o kept.rle >/dev/null; cmp kept.rle a.rle

A symbolic link stays one, also in a chain, in another folder, or with nothing at its end yet.

  $ mkdir links; echo old >end.rle; ln -s ../end.rle links/near.rle; ln -s links/near.rle far.rle
  $ life ship.rle --at 0 -o far.rle >/dev/null; test -h far.rle && test -h links/near.rle && cmp end.rle a.rle
  $ ln -s unborn.rle links/loose.rle; life ship.rle --at 0 -o links/loose.rle >/dev/null
  $ test -h links/loose.rle && cmp links/unborn.rle a.rle

A pipe is written through.

  $ mkfifo pipe.rle; cat pipe.rle >piped & life ship.rle --at 0 -o pipe.rle >/dev/null; wait
  $ test -p pipe.rle && cmp piped a.rle

Nothing is left lying about.

  $ find . -name '.life*'

FILES THAT EARLIER RELEASES SAVED

They must always open whole. Never write them anew: add others beside them.

A glider under HighLife, on a torus. The two formats that hold no board centre it.

  $ for name in glider.rle glider.world glider.txt; do
  >     sh show 0 "$TESTS/saved/$name" | paste -s -d ' ' -; sh save "$TESTS/saved/$name" | paste -s -d ' ' -
  > done | LC_ALL=C sort -u
  #CXRLE Pos=-2,-2 #N Glider #O Richard Guy #C Saved by life 0.1.0 x = 3, y = 3, rule = B36/S23:T7,5 bo$2bo$3o!
  ..*.... ...*... .***... ....... .......
  $ for name in glider.cells glider.lif; do sh save "$TESTS/saved/$name" | paste -s -d ' ' -; done | uniq
  #N Glider #O Richard Guy #C Saved by life 0.1.0 x = 3, y = 3, rule = B3/S23 bo$2bo$3o!

An electron on a wire, with the edge stop.

  $ for name in wire.rle wire.world wire.txt; do
  >     { sh show 1 "$TESTS/saved/$name"; sh save "$TESTS/saved/$name" | tail -n 3; } | paste -s -d ' ' -
  > done | uniq
  ...... #~@##. ...... #C board: 3,6 at 2,1 x = 5, y = 1, rule = WireWorld BA3C!

States with two letters in RLE, under a Generations rule, between dead edges.

  $ for name in fading.rle fading.world fading.txt; do
  >     { sh show 1 "$TESTS/saved/$name"; sh save "$TESTS/saved/$name" | tail -n 2; } | paste -s -d ' ' -
  > done | uniq
  aby.. x = 4, y = 1, rule = 3/2/30:P5,1 ABpApE!

Pattern rules, with symbols that must be escaped.

  $ sh show 1 "$TESTS/saved/symbols.world"
  \;';

A rule file's laws on a Klein bottle, a glider on a tube, and Golly's B0 at an odd generation.

  $ for name in swirl.rle swirl.mc; do sh save "$TESTS/saved/$name" | paste -s -d ' ' -; done | uniq
  #CXRLE Pos=-1,0 x = 3, y = 1, rule = Swirl:K7*+1,4 2AS!
  $ for name in tube.rle blinking.rle; do sh save "$TESTS/saved/$name" | grep -v '^#C ' | paste -s -d ' ' -; done
  #CXRLE Pos=98,-4 x = 3, y = 8, rule = B3/S23:T0,8 3o6$bo$2bo!
  #CXRLE Gen=7 x = 3, y = 3, rule = B0/S 3o$3o$3o! A dot

A word too long for a line of RLE is cut between its characters. There is room for 67 bytes, and
each of these 40 characters takes two.

  $ { printf '!'; for i in 1 2 3 4 5 6 7 8; do printf '\303\251%.0s' 1 2 3 4 5; done; printf '\nO\n'; } |
  > life --at 0 -o - 2>/dev/null | sed -n 's/^#C //p' | tr '\303\251' 'ab'
  ababababababababababababababababababababababababababababababababab
  ababababababab

The standard output under another name is not replaced either.

  $ life block --at 0 -q -o same.cells >same.cells; grep -c -e GENERATION -e '^OO$' same.cells
  4

Nor are the standard error and other open streams. The two standard names mean RLE.

  $ echo earlier >log; life blinker --at 0 -q -o /dev/stderr 2>>log >/dev/null; sed -n '1p;$p' log
  earlier
  3o!
  $ life block --at 0 -q -o /dev/stdout >>log; life toad --at 0 -q -o /dev/fd/3 --format rle 3>>log >/dev/null
  $ grep -e earlier -e '!' log
  earlier
  3o!
  2o$2o!
  b3o$3o!
