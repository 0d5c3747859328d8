The endings, held against known facts.

Extinction. Diehard lasts 130 generations.

  $ echo 5,6 | life -q
  GENERATION 0  POPULATION 0
  EXTINCT AT GENERATION 0.
  $ life diehard -q
  GENERATION 130  POPULATION 0
  EXTINCT AT GENERATION 130.

An empty board is not extinct under laws that fill it. Their edge is dead in place of stop.

  $ cat spring.world
  world 3 3 '.' 2 '.' '#'
  rules count state '.' to '#' if '#' may 0 end end
  $ echo 2,3 | life -r spring
  GENERATION 0  POPULATION 0
  ...
  ...

  GENERATION 1  POPULATION 6
  ###
  ###

  GENERATION 2  POPULATION 6
  ###
  ###

  STABLE AT GENERATION 2: SAME AS GENERATION 1, PERIOD 1.
  $ echo 3,3 | life -r B0/S -q
  GENERATION 2  POPULATION 0
  STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.
  $ life spring.world -e stop
  life: spring.world: these laws fill an empty board, so the edge cannot be stop: choose dead or wrap
  [1]

Stability. Ten in a row has period 15 from generation 2.

  $ echo '10o!' | life -q
  [...]
  STABLE AT GENERATION 17: SAME AS GENERATION 2, PERIOD 15.
  $ life pulsar -q
  GENERATION 3  POPULATION 48
  STABLE AT GENERATION 3: SAME AS GENERATION 0, PERIOD 3.

A glider moves one square each way in four generations. On an 8 by 8 board it touches the bottom
after five such moves, is a block from generation 23 between dead edges, and goes round a torus
in 32.

  $ cat glider.txt
  8,8
  1,2 2,3 3,1 3,2 3,3
  $ life glider.txt -l
  GENERATION 20  POPULATION 5
  ........
  ........
  ........
  ........
  ........
  ......*.
  .......*
  .....***

  BOARD LIMIT AT GENERATION 20: A COUNTER WOULD BE BORN OFF THE BOARD.
  $ life glider.txt -q -e dead
  GENERATION 24  POPULATION 4
  STABLE AT GENERATION 24: SAME AS GENERATION 23, PERIOD 1.
  $ life glider.txt -q -e wrap
  GENERATION 32  POPULATION 5
  STABLE AT GENERATION 32: SAME AS GENERATION 0, PERIOD 32.

A period may be of any length: round a torus of 101 by 103 it is 4 * 101 * 103.

  $ life glider -q -s 101,103
  GENERATION 41612  POPULATION 5
  STABLE AT GENERATION 41612: SAME AS GENERATION 0, PERIOD 41612.

The ending is the same however much is printed.

  $ for view in '' -l -q '--every 7' --csv --plot --watch
  > do life glider.txt -e dead $view 2>&1 | tail -n 1; done | uniq
  STABLE AT GENERATION 24: SAME AS GENERATION 23, PERIOD 1.

Three in a row along any side would give birth off the board. Merely touching it ends nothing.

  $ for cells in '1,2 1,3 1,4' '5,2 5,3 5,4' '2,1 3,1 4,1' '2,6 3,6 4,6'
  > do echo "5,6 $cells" | life -q | sed 1d; done | uniq
  BOARD LIMIT AT GENERATION 0: A COUNTER WOULD BE BORN OFF THE BOARD.
  $ echo '2,2 1,1 1,2 2,1 2,2' | life -q
  GENERATION 1  POPULATION 4
  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.

On a torus of one square, a counter is all eight of its own neighbours.

  $ echo '1,1 1,1' | life -q -e wrap -r B/S8
  GENERATION 1  POPULATION 1
  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.

A rule's suffix gives the edge, a file's own edge overrides that, and --edge overrides both.

  $ life glider.txt -q -r B3/S23:T8,8
  [...]PERIOD 32.
  $ { cat glider.txt; echo RULE B3/S23:T8,8; echo EDGE dead; } >dead.txt; life dead.txt -q
  [...]PERIOD 1.
  $ life dead.txt -q -e wrap
  [...]PERIOD 32.

--generations stops the game, unless it ends there anyway.

  $ life glider.txt -q -g 19
  GENERATION 19  POPULATION 5
  STOPPED AT GENERATION 19.
  $ life glider.txt -q -g 20
  GENERATION 20  POPULATION 5
  BOARD LIMIT AT GENERATION 20: A COUNTER WOULD BE BORN OFF THE BOARD.
  $ life diehard -q -g 130
  GENERATION 130  POPULATION 0
  EXTINCT AT GENERATION 130.
  $ life block -q -g forever
  GENERATION 1  POPULATION 4
  STABLE AT GENERATION 1: SAME AS GENERATION 0, PERIOD 1.

--at skips ahead by the period. 10^18 is a multiple of 32, and 2^63 - 1 is odd.

  $ life glider.txt -e wrap --at 1000000000000000000
  GENERATION 1000000000000000000  POPULATION 5
  .*......
  ..*.....
  ***.....
  ........
  ........
  ........
  ........
  ........

  STOPPED AT GENERATION 1000000000000000000.
  $ life blinker -s 3,3 --at 9223372036854775807
  GENERATION 9223372036854775807  POPULATION 3
  .*.
  .*.
  .*.

  STOPPED AT GENERATION 9223372036854775807.
  $ life diehard -q --at 1000
  GENERATION 1000  POPULATION 0
  STOPPED AT GENERATION 1000.

Only the board limit ends it sooner.

  $ life glider.txt -q --at 21
  GENERATION 20  POPULATION 5
  BOARD LIMIT AT GENERATION 20: A COUNTER WOULD BE BORN OFF THE BOARD.
  $ life glider.txt -q --at 20
  GENERATION 20  POPULATION 5
  STOPPED AT GENERATION 20.

A signal ends the game at a whole generation. The output is still saved, and then the program dies
of the signal. The first line of the printout shows that play has begun.

  $ mkfifo pipe; life glider -s 1000,1001 --csv -g forever -o last.rle >pipe 2>ending &
  > { read -r line; kill -TERM $!; cat >/dev/null; } <pipe; wait $! 2>/dev/null; kill -l $?
  > sed 's/[0-9][0-9]*/N/' ending; life last.rle -q --at 0
  TERM
  INTERRUPTED AT GENERATION N.
  GENERATION 0  POPULATION 5
  STOPPED AT GENERATION 0.
