When the machine fails the program: no memory, no disk, no reader, no end to the input.
tests/limits.sh tries the limits that take longer to reach.


MEMORY. starve.sh makes each allocation of a run fail in turn, and prints what goes wrong.

A script with notes, aliases and a setup, whose laws need a circuit.

  $ cat embers.world
  ; Embers
  world 8 6 '.' 3 '.' '*' '-'
  alias set dry '.' set spark '*' end
  rules count
      state dry to spark if spark may 1 2 '-' may 0 end
      state spark to '-' if end
  end
  setup cell spark 3 3 random 0 0 2 2 end
  $ sh "$TESTS/faults/starve.sh" embers.world --seed 1 -g 2 -o saved.world

Each format of pattern, and each kind of rule string.

  $ printf '#N Pair\nx = 2, y = 1, rule = 345/2/4:T6,6\nAB!\n' |
  > sh "$TESTS/faults/starve.sh" -g 1 --csv -o saved.rle
  $ printf '!Name: Row\nOOO\n' | sh "$TESTS/faults/starve.sh" --check --rule B2-a/S1c
  $ printf '#Life 1.05\n#D Row\n#R 23/3\n#P 0 0\n***\n' | sh "$TESTS/faults/starve.sh" --check
  $ printf '#Life 1.06\n#D Pair\n0 0\n1 0\n' | sh "$TESTS/faults/starve.sh" --check

A grid, a list with a range, RLE on one line, and the help for a script.

  $ printf '# Note\n#.#\n.#.\n' | sh "$TESTS/faults/starve.sh" -g 1 -o saved.rle
  $ printf '3,3\n1,1:2,3\n' | sh "$TESTS/faults/starve.sh" -g 0
  $ printf '#N Row #C One x = 3, y = 1 3o!' | sh "$TESTS/faults/starve.sh" -g 1 -o -
  $ printf 'HELP maze\n' | sh "$TESTS/faults/starve.sh"

UTF-16, and a file that has the name of a shipped pattern and must not be passed over for it.

  $ printf '\377\376O\000O\000\n\000' >toad
  $ sh "$TESTS/faults/starve.sh" toad -q -g 0

A list with commands.

  $ printf '%s\n' '# Note' 6,6 1,1 'PUT block 2,2' 'RANDOM 50' UNDO 'ERASE 1,1' SHOW \
  >     'SAVE saved.txt' BYE | sh "$TESTS/faults/starve.sh" --seed 1

A dialogue, which goes on after each failure.

  $ printf '4,4\n2,2\n' >cell.txt
  $ printf '%s\n' 3,3 'OLD cell.txt' 'RULE 2/2/3' STEP 1,1 UNDO NEW 2,2 0,0 embers |
  > sh "$TESTS/faults/starve.sh" -i --seed 1 -g 1

A pattern that is turned, a list file with a comment, and a board that comes back under other laws.

  $ printf '# Note\n4,4\n2,2\n' >noted.txt
  $ printf '%s\n' 6,6 'PUT glider 2,2 TURN 1' 'OLD noted.txt' 'RULE 2/2/3' UNDO 'SAVE saved.txt' BYE |
  > sh "$TESTS/faults/starve.sh"

A repeat that is proved by playing the game again, a game long enough to need a snapshot, and a
board that is worth a second thread.

  $ printf '%s\n' 9,9 4,4 4,5 4,6 5,4 | sh "$TESTS/faults/starve.sh" -q --edge dead
  $ sh "$TESTS/faults/starve.sh" r-pentomino -q -g 20
  $ sh "$TESTS/faults/starve.sh" --random 30 --seed 1 --size 2000,2000 --threads 2 -q -g 1

The plane: a macrocell file, a leap, a census, and soups.

  $ sh "$TESTS/faults/starve.sh" "$TESTS/saved/endless.mc" --at 100 -q -o saved.mc
  $ sh "$TESTS/faults/starve.sh" gosper-gun -e endless --at 2^20 -q
  $ printf '9,9\nPUT glider 6,6\nPUT block 1,1\n' | sh "$TESTS/faults/starve.sh" --census
  $ sh "$TESTS/faults/starve.sh" --soups 2 --seed 4 --threads 1

A table with names, a tree, MCell, a History rule, a twisted edge, a tube and Golly's B0.

  $ cp "$TESTS"/saved/Swirl.rule "$TESTS"/fuzz/seeds/rule-file/Fall.tree .
  $ sh "$TESTS/faults/starve.sh" "$TESTS/saved/swirl.rle" -q -g 2 -o saved.rle
  $ sh "$TESTS/faults/starve.sh" block -r Swirl -e endless -q --at 20
  $ sh "$TESTS/faults/starve.sh" glider -r LifeHistory -e endless -q --at 2^20
  $ sh "$TESTS/faults/starve.sh" block -r Fall:K6 -q -g 2
  $ printf '#MCell\n#GOLLY LifeHistory\n#D Row\n#L ABC\n' | sh "$TESTS/faults/starve.sh" -g 1 -q
  $ sh "$TESTS/faults/starve.sh" glider -r life:T0,8 -q
  $ printf 'x = 1, y = 1\no! Dot\n' | sh "$TESTS/faults/starve.sh" -r B0/S -e endless -q -o saved.rle

A range, on a board that repeats and on the plane; and chance.

  $ sh "$TESTS/faults/starve.sh" block -r R2,C3,S3,B24 -s 6,6 -e wrap -q
  $ sh "$TESTS/faults/starve.sh" block -r R2,C2,S3,B24 -q
  $ sh "$TESTS/faults/starve.sh" block -r R2,C2,S0-24,B1-24 -q --at 60
  $ sh "$TESTS/faults/starve.sh" forest-fire --seed 1 -q -g 2 -o saved.world


A FULL DISK. Not every system has /dev/full.

  $ [ ! -c /dev/full ] || for errand in glider --help '--csv glider' 'glider -o -'; do
  >     life $errand >/dev/full 2>said
  >     [ $? = 1 ] && [ "$(grep -c 'cannot write.*: No space' said)" = 1 ] ||
  >         { echo "life $errand: expected status 1 and one message"; cat said; }
  > done
  $ [ ! -c /dev/full ] || {
  >     life block -q -o /dev/full --format rle >/dev/null 2>said
  >     [ $? = 1 ] && grep -q 'cannot write "/dev/full": No space' said
  > }

A limit on the size of files does as well. The old file stays, and nothing is left beside it.

  $ sh "$TESTS/faults/cramp.sh" gosper-gun >printout
  life: cannot write the standard output: File too large
  [1]
  $ mkdir disk && echo old >disk/kept.rle
  $ sh "$TESTS/faults/cramp.sh" --random 50 --seed 1 -s 99,99 -q -g 0 -o disk/kept.rle >/dev/null
  life: cannot write "disk/kept.rle": File too large
  [1]
  $ ls -A disk && cat disk/kept.rle
  kept.rle
  old

So it is when the disk fails at the last moment.

  $ FAIL_SYNC=error life-short-of-memory block -q -o disk/kept.rle >/dev/null
  life: cannot write "disk/kept.rle": I[...] error
  [1]
  $ ls -A disk && cat disk/kept.rle
  kept.rle
  old


A KILL DURING A SAVE leaves the old file whole, and does not hinder the next save.

  $ { FAIL_SYNC=kill life-short-of-memory block -q -o disk/kept.rle; kill -l $?; } 2>/dev/null
  [...]KILL
  $ cat <disk/kept.rle
  old
  $ life block -q -o disk/kept.rle >/dev/null && tail -n 1 disk/kept.rle
  2o$2o!


ANY OTHER SIGNAL, here sent three times, waits until the new file has taken its place.

  $ mkdir struck && ulimit -c 0; for number in 1 6 10 12 14 15; do
  >     sh -c "FAIL_SYNC=$number life-short-of-memory block -q -o struck/$number.rle; kill -l \$?" 2>/dev/null | tail -n 1
  > done | grep -c '^[A-Z0-9]*$'; ls -A struck | wc -l | tr -d ' '; cat struck/*.rle | grep -c '^2o$2o!'
  6
  6
  6

So it is over an old file, and for an animation. No temporary file is left.

  $ rm struck/*; ulimit -c 0; for signal in ABRT ALRM PIPE QUIT TERM TRAP USR1 USR2 XCPU; do
  >     number=1; while [ "$(kill -l $number)" != $signal ]; do number=$((number + 1)); done
  >     for name in $signal.rle $signal.gif; do
  >         echo old >struck/$name
  >         FAIL_SYNC=$number life-short-of-memory block -q -o struck/$name
  >     done
  > done >/dev/null 2>&1; ls -A struck | wc -l | tr -d ' '; grep -L '^old$' struck/* | wc -l | tr -d ' '
  18
  18


A STANDARD STREAM THAT IS CLOSED never becomes one of our files.

  $ life glider --through 3 -q -o open.gif >/dev/null; life glider --through 3 -o shut.gif 2>&- >/dev/null
  $ cmp open.gif shut.gif
  $ rm shut.gif; life glider --through 3 -o shut.gif >&-
  life: cannot write the standard output: [...]
  [1]
  $ cmp open.gif shut.gif
  $ life glider -s 9,9 -r B3/S23:T20,20 --through 3 -q -o warned.gif <&- 2>&- >/dev/null; head -c 6 warned.gif
  GIF89a
  $ life <&-
  life: <stdin>: cannot read: [...]
  [1]


A CLOSED PIPE ends an endless game without a word, even if the caller ignores the signal.

  $ life --random 30 --seed 1 --rule B2/S --edge wrap -g forever | sed 1q
  GENERATION 0  POPULATION [...]
  $ trap '' PIPE; { life --random 30 --seed 1 --rule B2/S --edge wrap -g forever | sed -n q; } 2>&1


WHAT CANNOT BE READ. The superuser may read anything, so then the first case is passed over.

  $ echo 3,3 >secret.txt && chmod 0 secret.txt
  $ [ -r secret.txt ] || life secret.txt 2>&1 | grep -q 'cannot open "secret.txt": Permission denied'
  $ ln -s loop.rle loop.rle && life loop.rle
  life: cannot open "loop.rle": [...]
  [1]
  $ life 0>write-only
  life: <stdin>: cannot read: Bad file descriptor
  [1]


A FOLDER IN PLACE OF A FILE.

  $ mkdir folder.rle && life folder.rle
  life: cannot open "folder.rle": Is a directory
  [1]
  $ life block --rule ./folder.rle
  life: --rule: cannot open "./folder.rle": Is a directory
  [1]
  $ life block -o folder.rle
  life: cannot write "folder.rle": Is a directory
  [1]
  $ printf '3,3\nSAVE folder.rle\n' | life
  life: <stdin>:2:1: cannot write "folder.rle": Is a directory
  [1]


OPENING A FILE NEVER WRITES ONE, however it is opened.

  $ mkdir opened && printf '3,3\n2,2\n0,0\nSAVE opened/written.rle\n' >saves.txt
  $ life saves.txt
  life: saves.txt:4:1: SAVE cannot be used in a list that is opened as a file
  [1]
  $ life - <saves.txt
  life: <stdin>:4:1: SAVE cannot be used in a list that is opened as a file
  [1]
  $ life --check <saves.txt
  life: <stdin>:4:1: SAVE cannot be used in a list that is opened as a file
  [1]
  $ echo 'OLD saves.txt' | life
  life: saves.txt:4:1: SAVE cannot be used in a list that is opened as a file
  [1]
  $ printf '5,5\nPUT saves.txt 1,1\n' | life
  life: saves.txt:4:1: SAVE cannot be used in a list that is opened as a file
  [1]
  $ life --check block -o opened/checked.rle >/dev/null 2>&1; ls -A opened


LIMITS that are quick to reach.

  $ awk -v q="'" 'BEGIN {
  >     print "world 3 3", q "." q, 0, "alias set a", q "." q, "end rules count"
  >     for (i = 0; i <= 100000; i++) print "state a to a if end"
  > }' >long.world && life long.world
  life: long.world:100002:1: too many [...]100000[...]
  [1]
  $ life /dev/zero
  life: /dev/zero: [...]not [...]text[...]
  [1]
  $ awk 'BEGIN { for (i = 0; i < 20000; i++) print "# ." }' >sparse.txt
  $ dd if=/dev/null of=sparse.txt bs=1 seek=268435457 2>/dev/null && life sparse.txt
  life: sparse.txt: the input is longer than the limit of 256 MiB
  [1]
  $ life block --size 16384,16384
  life: the printout would pass its limit of 256 MiB: to go on without one, give "--generations forever"
  [1]
  $ life block --size 16384,16384 -o limit.rle 2>/dev/null; echo $?; tail -n 1 limit.rle
  1
  2o$2o!
  $ printf '16384,16384\nSHOW\n' | life
  life: <stdin>:2:1: the listings would pass their limit of 256 MiB
  [1]

Endless answers end.

  $ while echo y; do :; done 2>/dev/null | life >/dev/null
  [...]life: <stdin>:12:1: expected a pair of numbers after at most 10 lines of title, found "y"
  [1]
  $ while echo what; do :; done 2>/dev/null | life -i
  [...]?GIVING UP AT THE LIMIT OF 100 BAD ANSWERS IN A ROW.
  [1]
  $ while echo y; do :; done 2>/dev/null | life -i >/dev/null 2>&1
  [1]


A WRITE THAT NEVER ENDS. Nobody opens the pipe, so the first signal is only noted; a later one ends
the program.

  $ mkfifo unread; : >ending; life block -q -o unread --format rle >ending & pid=$!
  > until grep -q STABLE ending; do sleep 1; done
  > (while kill $pid 2>/dev/null; do sleep 1; done) &
  > wait $pid 2>/dev/null; kill -l $?
  TERM


THE PLANE, with each allocation failing in turn: loading, editing, stepping, leaping, proving a
repeat, showing a scaled view, and saving.

  $ printf '[M2]\n.*$..*$***$\n4 1 0 0 0\n5 2 0 0 0\n' | sh "$TESTS/faults/starve.sh" --view all -l -o saved.mc
  $ sh "$TESTS/faults/starve.sh" glider -e endless --at 1e6 --csv -o saved.rle
  $ printf '%s\n' 5,5 2,2 'EDGE endless' -9,-9:-8,-8 'RULE 2/2/3' UNDO 'EDGE dead' 'SCALE 2' SHOW 'SAVE saved.mc' BYE |
  > sh "$TESTS/faults/starve.sh"

So too SETTLED, a census on the plane and on a torus, a code, and soups in the soup grid and out of it.

  $ printf '5,5\nEDGE endless\nPUT glider 1,1\n-9,1:-9,4\n' | sh "$TESTS/faults/starve.sh" --census
  $ printf '9,9\nPUT xq4_153 1,1\nPUT block 7,2\nEDGE wrap\nCENSUS\nBYE\n' | sh "$TESTS/faults/starve.sh"
  $ sh "$TESTS/faults/starve.sh" --soups 2 --size 5,5 --seed 4 --threads 1 </dev/null
  $ sh "$TESTS/faults/starve.sh" --soups 1 --size 6,6 --edge wrap --threads 1 </dev/null

So too the past, a paste, SIZE, WHY, the other printouts, and the search for unreachable statements.

  $ printf '%s\n' 5,5 'bo$2bo$3o!' STEP 1,1 STEP 'SIZE 7,7' 'WHY 2,2' STEP 'BACK 2' 'GOTO 3' LIST BYE |
  > sh "$TESTS/faults/starve.sh"
  $ printf '%s\n' 'OO' 'O.' '' 'EDGE endless' 'GOTO 100' 'SAVE saved.gif' BYE | sh "$TESTS/faults/starve.sh" -i -q
  $ sh "$TESTS/faults/starve.sh" toad -s 4,4 --across 2 -o saved.gif </dev/null
  $ sh "$TESTS/faults/starve.sh" glider -e endless --view all --json --census -o saved.gif </dev/null
  $ sh "$TESTS/faults/starve.sh" --check wireworld </dev/null
