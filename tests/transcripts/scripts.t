Rule scripts: the words, the laws and the setup commands. Mistakes are in script-errors.t.

`sh show N ...` prints the picture of generation N, and nothing else.

  $ cat show
  life --at "$@" | sed -e '/^GENERATION/d' -e '/^$/d' -e '/ AT GENERATION/d'

A whole script. A spark lights its neighbours and turns to ash; ash waits for the sparks to go.

  $ cat embers.world
  ; Embers: a spark lights the dry squares beside it.
  world 7 5 '.' 3 '.' '*' '-'      ; width, height, fill, alphabet size, alphabet
  alias
      set dry '.'   set spark '*'   set ash '-'
  end
  rules count
      state dry   to spark if spark may 1 2  ash may 0 end
      state spark to ash   if end
      state ash   to dry   if spark nomay 1 2 3 end
  end
  setup
      cell spark 3 2
  end
  $ life embers.world -g 2
  GENERATION 0  POPULATION 1
  .......
  .......
  ...*...
  .......
  .......

  GENERATION 1  POPULATION 9
  .......
  ..***..
  ..*-*..
  ..***..
  .......

  GENERATION 2  POPULATION 20
  .**.**.
  .*---*.
  ..-.-..
  .*---*.
  .**.**.

  STOPPED AT GENERATION 2.

It may be piped, and ".world" may be left off.

  $ life -q -g 1 <embers.world; life embers -q -g 1
  GENERATION 1  POPULATION 9
  STOPPED AT GENERATION 1.
  GENERATION 1  POPULATION 9
  STOPPED AT GENERATION 1.

THE WORDS

Lines mean nothing, keywords may be in any case, and there are two kinds of comment.

  $ cat loose.world
  \ This comment runs
    over lines; and past a semicolon \ WORLD 3
  1 '.' 2 '.' '*' Rules COUNT; this one hides a \ and a '
  End setup CELL '*'\in between\1 0 enD
  $ sh show 0 loose.world
  .*.

Any printable character is a symbol, even those that mean something elsewhere.

  $ cat symbols.world
  world 5 1 '.' 5 ';' '\'' ' ' '\\' '"'
  rules count end
  setup pattern 0 0 5 1 ';' '\'' ' ' '\\' '"' end
  $ sh show 0 symbols.world
  ;' \"

An alias is matched exactly, and wins over a keyword in another case. A name is any other word.

  $ cat aliases.world
  world 5 1 '.' 1 '.'
  alias set Cell 'C' set END 'E' set a 'a' set A 'A' set 2nd-kind '2' end
  rules count end
  setup cell Cell 0 0 CELL END 1 0 cell a 2 0 cell A 3 0 cell 2nd-kind 4 0 end
  $ sh show 0 aliases.world
  CEaA2

Early files name the two kinds of rule differently.

  $ echo "world 2 1 '.' 0 rules CountRule state '.' to 'c' if end end" | sh show 1
  cc
  $ echo "world 2 1 '.' 0 rules PatternRule
  >     state '.' to 'p' if any any any any any any any any end end" | sh show 1
  pp

THE LAWS

`sh laws KIND STATEMENTS` plays one generation of a board whose middle row has empty squares with
one, two, three, two, one and no counters for neighbours.

  $ cat laws
  echo "; edge: dead
  world 6 2 '.' 2 '.' '*' rules $1 $2 end setup linex '*' 1 0 3 end" | sh show 1

The first statement that holds wins. If none does, the square stays as it is.

  $ sh laws count "state '.' to 'a' if '*' may 3 end  state '.' to 'b' if '*' may 2 3 end"
  .***..
  .bab..

"nomay" holds for every other count. So an empty "may" never holds, and an empty "nomay" always.

  $ sh laws count "state '.' to 'x' if '*' nomay 1 2 end"
  .***.x
  ..x..x
  $ sh laws count "state '.' to 'x' if '*' may end  state '*' to 'y' if '*' nomay end"
  .yyy..
  ......

All the conditions must hold. The squares beyond a dead edge count as fill.

  $ sh laws count "state '.' to 'x' if '*' may 1 2  '.' may 6 end"
  .***..
  .x.x..

So must two on one symbol, though ACA's program keeps only the last.

  $ sh laws count "state '.' to 'x' if '*' may 1 2  '*' may 2 3 end"
  life: <stdin>:2:[...]: warning: a second condition on "'*'": here both must hold, but ACA keeps only the last
  [...]^
  .***..
  .x.x..

A symbol outside the alphabet can be counted, also when there is none of it.

  $ sh laws count "state '*' to 'x' if '?' may 0 end"
  life: <stdin>:2:[...]: warning: "'?'" is not in the alphabet: with no such neighbour this condition holds here, but fails in ACA
  [...]^
  .xxx..
  ......

Nine neighbours are never there.

  $ sh laws count "state '.' to 'x' if '*' may 9 3 end"
  life: <stdin>:2:[...]: warning: the quantity 9 can never be met: a square has 8 neighbours
  [...]^
  .***..
  ..x...

A pattern's squares are NW, N, NE, W, E, SW, S, SE. Each square here shows where it saw the counter.

  $ cat compass.world
  world 5 3 '.' 2 '.' '*'
  rules pattern
      state '.' to '1' if '*' any any any any any any any end
      state '.' to '2' if any '*' any any any any any any end
      state '.' to '3' if any any '*' any any any any any end
      state '.' to '4' if any any any '*' any any any any end
      state '.' to '5' if any any any any '*' any any any end
      state '.' to '6' if any any any any any '*' any any end
      state '.' to '7' if any any any any any any '*' any end
      state '.' to '8' if any any any any any any any '*' end
      state '*' to 'o' if '.' '.' '.' '.' '.' '.' '.' '.' end
  end
  setup cell '*' 2 1 end
  $ sh show 1 compass.world
  .876.
  .5o4.
  .321.

THE EDGE

A script's world wraps, unless a comment before it says otherwise. An option overrides both.

  $ cat east.world
  world 3 1 '.' 2 '.' '*'
  rules pattern
      state '.' to '*' if any any any '*' any any any any end
      state '*' to '.' if any any any any any any any any end
  end
  setup cell '*' 0 0 end
  $ life east.world -q | tail -n 1
  STABLE AT GENERATION 3: SAME AS GENERATION 0, PERIOD 3.
  $ { echo '; edge: dead'; cat east.world; } | life -q | tail -n 1
  EXTINCT AT GENERATION 3.
  $ { echo ';Edge : STOP'; cat east.world; } | life -q | tail -n 1
  BOARD LIMIT AT GENERATION 2: A COUNTER WOULD BE BORN OFF THE BOARD.
  $ { echo '; edge: stop'; cat east.world; } | life -q -e dead | tail -n 1
  EXTINCT AT GENERATION 3.

A comment that was meant to set the edge, and does not, is pointed out.

  $ { echo '; edge: daed'; cat east.world; } | life --check
  life: <stdin>:1:9: warning: this comment sets no edge: expected stop, dead, wrap or endless, found "daed"
  ; edge: daed
          ^
  $ { cat east.world; echo '; edge: dead'; } | life -q
  life: <stdin>:7:9: warning: this comment sets no edge: it must come before "world"
  ; edge: dead
          ^
  GENERATION 3  POPULATION 1
  STABLE AT GENERATION 3: SAME AS GENERATION 0, PERIOD 3.

STATES AND THE LIVE SYMBOL

The fill is state 0, then comes the alphabet, then other symbols as they first appear.

  $ cat order.world
  world 1 1 '_' 2 'a' 'b' alias set z 'c' end rules count state 'd' to 'a' if end end
  setup cell 'e' 0 0 end
  $ printf 'x = 6, y = 1\nEDC.BA!' | sh show 0 -r order.world -s 1,6
  edc_ba

A counter is the alias "live"; else what the fill first changes to; else state 1.

  $ echo "world 1 1 '.' 4 '.' 'a' 'b' 'c' alias set live 'c' end
  >     rules count state '.' to 'b' if 'a' may 1 end end" >alias.world
  $ echo "world 1 1 '.' 4 '.' 'a' 'b' 'c'
  >     rules count state '.' to '.' if 'c' may 1 end state '.' to 'b' if 'a' may 1 end end" >born.world
  $ echo "world 1 1 '.' 4 '.' 'a' 'b' 'c' rules count end" >first.world
  $ for rule in alias born first; do printf '1,3\n1,2\n0,0\n%s\n' $rule | sh show 0; done
  .c.
  .b.
  .a.

Once the laws are set, a third field names another symbol.

  $ printf "1,4\nRULE wireworld\n1,1\n1,2,@\n1,3,tail\n1,4,'#'\n" | sh show 0
  #@~#

Under new laws the counters of a two-state board become the live symbol. Any other board keeps its
state numbers, which the new laws must have.

  $ sh show 0 east.world -r wireworld
  #..
  $ echo "world 3 1 '.' 3 '.' 'a' 'b' rules count end setup pattern 0 0 2 1 'a' 'b' end" >three.world
  $ sh show 0 three.world -r wireworld
  @~.
  $ life three.world -r life
  life: three.world: "b" is state 2, and these laws have only states 0 to 1
  [1]

THE SETUP

`sh draw COMMANDS` runs them on a world 5 wide and 3 high. x is the column, and both count from 0.

  $ cat draw
  printf '%s\n' "world 5 3 '.' 2 '-' 'o' rules count end setup" "$1" end | sh show 0 --seed 1
  $ sh draw "cell 'a' 0 0  cell 'b' 4 1  cell 'c' 1 2"
  a....
  ....b
  .c...

A line includes both its ends, in either order. A later command draws over an earlier one.

  $ sh draw "linex 'a' 1 0 3  linex 'b' 4 2 2  liney 'c' 0 1 2  liney 'd' 3 2 0"
  .aad.
  c..d.
  c.bdb
  $ sh draw "rect 'a' 1 1 3 2"
  .....
  .aaa.
  .aaa.

In a pattern, "any" leaves the square as it is.

  $ sh draw "rect 'a' 0 0 5 3  pattern 1 0 3 2  '1' any '3'  '.' '5' any"
  a1a3a
  a.5aa
  aaaaa

"b" and "o" write the alphabet's first two symbols, whatever the fill is. The "!" may be left off.

  $ sh draw 'rle 1 0 b2o2$ob!  rle 4 1 o'
  .-oo.
  ....o
  .o-..

"random" draws on the alphabet alone, and only in its rectangle.

  $ sh draw "random 1 0 3 2" | tr o- '??'
  .???.
  .???.
  .....

Each symbol is as likely as another: of 9,000 squares about 3,000, give or take 45. A seed gives
the same board again.

  $ echo "world 100 90 '.' 3 'a' 'b' 'c' rules count end setup random 0 0 100 90 end" >dice.world
  $ sh show 0 dice.world --seed 5 >five
  $ for symbol in a b c; do n=$(($(tr -cd $symbol <five | wc -c))); echo $((n > 2775 && n < 3225)); done
  1
  1
  1
  $ sh show 0 dice.world --seed 5 | cmp - five
  $ sh show 0 dice.world --seed 6 | cmp -s - five
  [1]

A command that reaches off the board does what it does in ACA, with a warning.

  $ sh draw "cell 'a' 9 1"
  life: <stdin>:2:1: warning: "cell" reaches off the board (x is 0 to 4, y is 0 to 2): it lands on the last row or column
  cell 'a' 9 1
  ^
  .....
  ....a
  .....
  $ sh draw "linex 'a' 3 7 99999999999999999999999  liney 'b' 0 1 3"
  life: <stdin>:2:1: warning: "linex" reaches off the board (x is 0 to 4, y is 0 to 2): the last row or column is used instead
  [...]warning: "liney" reaches off the board[...]^
  .....
  b....
  b..aa
  $ sh draw "rect 'a' 3 1 4 4"
  life: <stdin>:2:1: warning: "rect" reaches off the board (x is 0 to 4, y is 0 to 2): it is cut off at the edge
  [...]^
  .....
  ...aa
  ...aa
  $ sh draw "random 4 0 2 2" | tr o- '??'
  life: <stdin>:2:1: warning: "random" reaches off the board (x is 0 to 4, y is 0 to 2): it is cut off at the edge
  [...]^
  ....?
  ....?
  .....
  $ sh draw "pattern 3 2 3 2  '1' '2' '3'  '4' '5' any"
  life: <stdin>:2:1: warning: "pattern" reaches off the board (x is 0 to 4, y is 0 to 2): the rest lands on the last row or column
  [...]^
  .....
  .....
  ...45
  $ sh draw 'rle 3 2 3o$bo!'
  life: <stdin>:2:1: warning: "rle" reaches off the board (x is 0 to 4, y is 0 to 2): it wraps round
  [...]^
  ...-o
  .....
  o..oo

One that only touches the edge gets none.

  $ sh draw 'rle 3 2 2o$!'
  .....
  .....
  ...oo

"--size" takes the place of the world's own, rows first. The setup keeps its coordinates.

  $ sh show 0 east.world -s 2,4
  *...
  ....

Any number of aliases can be set, and each keeps its symbol.

  $ { echo "world 3 1 '.' 0 alias"
  >   for a in 0 1 2 3 4 5 6 7 8 9; do for b in 0 1 2 3 4 5 6 7 8 9; do echo "set n$a$b '$b'"; done; done
  >   echo 'end rules count end setup cell n01 0 0 cell n57 1 0 cell n99 2 0 end'; } | life --at 0
  GENERATION 0  POPULATION 3
  179
  [...]

A script may stand in a code fence, as in a message.

  $ { echo '```text'; cat "$TESTS/../rules/life.world"; echo '```'; } >fenced.world
  $ life blinker -r ./fenced.world -q
  GENERATION 2  POPULATION 3
  STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.
