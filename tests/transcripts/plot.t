--plot: population against generation, in place of the pictures.

The beacon has 8 counters, then 6, then 8. Three generations are stretched over the width.

  $ life beacon --plot
  POPULATION
  8 |***********************                       ***********************
    |                       *                      *
    |                       *                      *
    |                       *                      *
    |                       ***********************
    |
    |
    |
  4 |
    |
    |
    |
    |
    |
    |
    |
  0 |
    +---------------------------------------------------------------------
     0                            GENERATION                             2
  STABLE AT GENERATION 2: SAME AS GENERATION 0, PERIOD 2.

The pulsar has 48, 56 and 72 in turn. Once the period is known the rest is not played, and every
column covers the whole range.

  $ life pulsar --plot --at 1000000000000000000
  POPULATION
  72 |********************************************************************
     |********************************************************************
     |********************************************************************
     |********************************************************************
     |********************************************************************
     |********************************************************************
     |
     |
  36 |
     |
     |
     |
     |
     |
     |
     |
   0 |
     +--------------------------------------------------------------------
      0                            GENERATION          1000000000000000000
  STOPPED AT GENERATION 1000000000000000000.

The R-pentomino is at its most, 319, in generation 821 alone: three quarters of the way to 1103,
in the 50th of 67 columns. The peak survives the squeezing, and no line is wider than 72.

  $ life r-pentomino --size 700,700 --generations 1103 --plot >chart
  $ sed -n '2s/ |.*//p; $p' chart
  319
  STOPPED AT GENERATION 1103.
  $ sed -n 2p chart | cut -c55
  *
  $ awk 'length > widest { widest = length } END { print widest }' chart
  72

Diehard reaches 40 and dies at 130. However long the plot, its life is still there in the first
column, and the rest lies on the floor.

  $ life diehard --size 60,60 --plot
  POPULATION
  40 |[...]
  EXTINCT AT GENERATION 130.
  $ life diehard --size 60,60 --plot --at 1000000000000000000
  POPULATION
  40 |*
     |*
  [...]
     |*
   0 |********************************************************************
  [...]
  STOPPED AT GENERATION 1000000000000000000.

Under B0/S an empty board is full, then empty, then full. The troughs survive too.

  $ printf '3,3\n' | life --rule B0/S --plot --at 100000 | grep -c '|\*\{69\}$'
  17

A board that never holds a counter needs one line.

  $ printf '3,3\n' | life --plot
  POPULATION
  0 |*********************************************************************
    +---------------------------------------------------------------------
     0                            GENERATION                             0
  EXTINCT AT GENERATION 0.

Each stretch of play has a plot of its own, from where it began. A glider always has 5.

  $ printf '8,8\nedge wrap\nput glider 1,1\nstep 10\ncont\n' | life --plot | grep -v '^  [|+]'
  POPULATION
  5 |*********************************************************************
  2 |
  0 |
     0                            GENERATION                            10
  POPULATION
  5 |*********************************************************************
  2 |
  0 |
     10                           GENERATION                            32
  STABLE AT GENERATION 32: SAME AS GENERATION 0, PERIOD 32.
