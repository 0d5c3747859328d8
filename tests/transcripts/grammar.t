A list means the same in a pipe and in a file, but for what HELP LISTS states.

`sh both LINE...` plays the lines both ways. It prints the result once if that is the same.

  $ cat both
  printf '%s\n' "$@" >list.txt
  { life -q --seed 1 $OPTIONS <list.txt 2>&1 || echo "status $?"; } >piped
  { life -q --seed 1 $OPTIONS list.txt 2>&1 || echo "status $?"; } | sed 's/list.txt/<stdin>/' >opened
  cmp -s piped opened && cat piped || { sed 's/^/pipe: /' piped; sed 's/^/file: /' opened; }

BYE leaves. After 0,0 it waits for the game. The board is still there for --output, OLD and PUT.

  $ sh both 5,5 2,2:2,4 BYE nonsense
  $ sh both 5,5 2,2:2,4 0,0 BYE nonsense
  GENERATION 2  POPULATION 3
  STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.
  $ OPTIONS='-o -' sh both 5,5 2,2:2,4 BYE | tail -n 1
  3o!
  $ OPTIONS='-s 5,5' sh both 5,5 2,2 BYE
  $ printf '%s\n' 5,5 2,2:2,4 BYE >left.txt; printf '%s\n' 'OLD left.txt' 'PUT left.txt 4,1' LIST BYE | life
  2,2 2,3 2,4 4,1 4,2 4,3

A file holds one game, and is read whole before that is played.

  $ sh both 3,3 0,0 NO LIST
  pipe: GENERATION 0  POPULATION 0
  pipe: EXTINCT AT GENERATION 0.
  file: life: <stdin>:4:1: LIST comes after the game, where a file ends: pipe the list in
  file: status 1

TITLE OR COMMAND. It is a title if the command cannot stand there, or the rest is no arguments.

  $ for title in 'List of cells' 'Find the glider' 'Random soup' 'Old favourites' 'Edge shooter' 'New glider' \
  >     'Exit strategy' 'Help wanted' 'Size' 'Set in stone' 'Rule of three gliders' 'Help me!' 'RANDOM 30' 'Step 1'
  > do sh both "$title" 1,1 | sed "s/.*skipped \"$title\"/skipped/"; done | sort | uniq -c | sed 's/^ *//'
  14 EXTINCT AT GENERATION 0.
  14 GENERATION 0  POPULATION 0
  14 skipped as a title

What starts as the arguments do is a command, and may be a wrong one.

  $ for line in 'RULE B3/S9' 'Rule B3/S23 and more' 'Edge wrpa' 'SIZE 5 or so' 'help wanted' 'Rule gone.world'
  > do sh both "$line" 1,1 | tail -n 1; done | uniq -c | sed 's/^ *//'
  6 status 1
  $ printf '%s\n' 'Old block' LIST BYE | life; printf '%s\n' 'Old left.txt' LIST BYE | life
  11,36 11,37 12,36 12,37
  2,2 2,3 2,4
  $ sh both 'Rule rock paper scissors:T3,3' 'Edge infinite' 3,3 BYE
  $ echo 'OLD glidr' | life
  life: <stdin>:1:1: no file, shipped script or pattern is called "glidr": did you mean "glider"?
  [1]
  $ printf '%s\n' 'Set wide' 'View 1,1:1,2' 1,3 1,1 | life --at 0 | sed -n 2p
  * .

Under --size there is a board from the start, so more commands can stand there.

  $ OPTIONS='-s 2,2' sh both 'Random soup' 'Put it here' 'Random 100' LIST BYE
  life: <stdin>:1:1: warning: skipped "Random soup" as a title
  life: <stdin>:2:1: warning: skipped "Put it here" as a title
  1,1 1,2 2,1 2,2
  $ OPTIONS='-s 3,3' sh both 'PUT glider 1'
  life: <stdin>:1:5: expected a name and a square, as in PUT GLIDER 2,3 TURN 1 FLIP
  status 1
  $ OPTIONS='-s 3,3' sh both 'RANDOM 0' .O. OOO LIST BYE
  1,2 2,1 2,2 2,3

A command that no file may hold is a title there, but for OLD and SAVE.

  $ sh both 'Scale 2' 1,1 BYE; sh both 'OLD block' BYE
  file: life: <stdin>:1:1: warning: skipped "Scale 2" as a title
  file: life: <stdin>:1:1: OLD cannot be used in a list that is opened as a file
  file: status 1

The titles of a grid are judged in the same way.

  $ sh both 'Random soup' List ... '##.' '##.'
  life: <stdin>:1:1: warning: skipped "Random soup" as a title
  life: <stdin>:2:1: warning: skipped "List" as a title
  GENERATION 1  POPULATION 4
  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.

AT THE RULE PROMPT a script's name wins over any command. A file that is no script does not.

  $ cp "$TESTS/../rules/seeds.world" show.world; echo 'echo hello' >run
  $ OPTIONS='-g 1' sh both 6,6 3,3 3,4 0,0 show; sh both 6,6 3,3 3,4 0,0 run
  life: <stdin>:5:1: warning: counters were placed[...]
  GENERATION 1  POPULATION 4
  STOPPED AT GENERATION 1.
  GENERATION 1  POPULATION 0
  EXTINCT AT GENERATION 1.
