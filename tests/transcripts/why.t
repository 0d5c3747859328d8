WHY. tests/unit/reasons.c checks its verdicts against law_next; these are its words.

  $ cat why
  #!/bin/sh
  # why RULE SQUARE CELL...
  rule=$1 square=$2; shift 2
  printf '%s\n' 5,5 "RULE $rule" "$@" "WHY $square" BYE | life


THE THREE LAWS

  $ sh why B3/S23 3,2 3,2:3,4
  ...
  .**
  ...
  3,2 DIES OF ISOLATION: IT HAS 1 NEIGHBOUR, AND SURVIVAL NEEDS 2 OR 3.
  $ for square in 3,3 2,3 2,2 5,5; do sh why B3/S23 $square 3,2:3,4 | tail -n 1; done
  3,3 SURVIVES: IT HAS 2 NEIGHBOURS, AND SURVIVAL NEEDS 2 OR 3.
  2,3 IS BORN: IT HAS 3 NEIGHBOURS, AND BIRTH NEEDS 3.
  2,2 STAYS EMPTY: IT HAS 2 NEIGHBOURS, AND BIRTH NEEDS 3.
  5,5 STAYS EMPTY: IT HAS 0 NEIGHBOURS, AND BIRTH NEEDS 3.
  $ sh why B3/S23 3,3 2,2:3,4
  ***
  ***
  ...
  3,3 DIES OF OVERPOPULATION: IT HAS 5 NEIGHBOURS, AND SURVIVAL NEEDS 2 OR 3.

A script that means Life has them too, with its line.

  $ sh why life 2,3 3,2:3,4
  ...
  ...
  ***
  2,3 IS BORN: IT HAS 3 NEIGHBOURS, AND BIRTH NEEDS 3.  LINE 11 OF THE SCRIPT SAYS "state empty to live if live may 3 end".


RULE STRINGS

  $ sh why B36/S23 3,3 2,2:2,4 4,2:4,4 | tail -n 1
  3,3 IS BORN: IT HAS 6 NEIGHBOURS, AND BIRTH NEEDS 3 OR 6.
  $ sh why B2/S 3,3 3,3 3,4 | tail -n 1
  3,3 DIES: IT HAS 1 NEIGHBOUR, AND THERE IS NO SURVIVAL.
  $ sh why B2/S013V 3,3 2,2 2,3 3,2 | tail -n 1
  3,3 IS BORN: IT HAS 2 NEIGHBOURS OF THE FOUR THAT COUNT, AND BIRTH NEEDS 2.
  $ sh why B2/S34H 3,3 2,2 2,4 3,2 | tail -n 1
  3,3 IS BORN: IT HAS 2 NEIGHBOURS OF THE SIX THAT COUNT, AND BIRTH NEEDS 2.
  $ sh why B2a/S 3,3 2,2 2,3 | tail -n 1
  3,3 IS BORN: IT HAS 2 NEIGHBOURS, PLACED AS 2a, WHICH THE RULE TAKES FOR BIRTH.
  $ sh why B2a/S 3,3 2,2 4,4 | tail -n 1
  3,3 STAYS EMPTY: IT HAS 2 NEIGHBOURS, PLACED AS 2n, WHICH THE RULE DOES NOT TAKE FOR BIRTH.
  $ for square in 2,2 3,3 2,4; do sh why B2/S/C3 $square 2,2 3,3,a 2,3 1,3 | tail -n 1; done
  2,2 BECOMES a BECAUSE IT HAS 2 * NEIGHBOURS, AND THERE IS NO SURVIVAL.
  3,3 BECOMES . BECAUSE IT IS FADING, WHATEVER ITS NEIGHBOURS.
  2,4 BECOMES * BECAUSE IT HAS 2 * NEIGHBOURS, AND BIRTH NEEDS 2.
  $ sh why B0/S8 3,3 | tail -n 1
  3,3 IS BORN: IT HAS 0 NEIGHBOURS, AND BIRTH NEEDS 0.


SCRIPTS name the statement, or say that none holds.

  $ sh why wireworld 3,3 3,3 3,2,head
  ...
  @#.
  ...
  3,3 BECOMES @ BECAUSE LINE 16 OF THE SCRIPT SAYS "state wire to head if head may 1 2 end".
  $ sh why wireworld 3,3 3,3 | tail -n 2
  LINE 16 FAILS: IT HAS 0 "head" NEIGHBOURS, AND THAT LINE NEEDS 1 OR 2.
  3,3 STAYS # BECAUSE NO STATEMENT OF THE SCRIPT HOLDS.


RULE TABLES name the line.

  $ cat Drift.rule
  @RULE Drift
  @TABLE
  n_states:2
  neighborhood:vonNeumann
  symmetries:none
  0,1,0,0,0,1
  1,0,0,0,0,0
  $ for square in 4,3 3,3 1,1; do sh why Drift $square 3,3 | tail -n 1; done
  4,3 IS BORN: LINE 6 OF THE RULE FILE MATCHES.
  3,3 DIES: LINE 7 OF THE RULE FILE MATCHES.
  1,1 STAYS EMPTY: NO LINE OF THE RULE FILE MATCHES.


EDGES. The neighbours are those that the edge gives.

  $ sh why B3/S23 1,1 'EDGE wrap' 5,5 5,1 1,5
  **.
  *..
  ...
  1,1 IS BORN: IT HAS 3 NEIGHBOURS, AND BIRTH NEEDS 3.
  $ sh why B3/S23 0,2 'EDGE endless' 1,1:1,3
  ...
  ...
  ***
  0,2 IS BORN: IT HAS 3 NEIGHBOURS, AND BIRTH NEEDS 3.
  $ sh why B3/S23 0,2 'EDGE dead' 1,1:1,3
  life: <stdin>:5:5: row 0 is off the board: rows are 1 to 5
  [1]


MISTAKES

  $ sh why B3/S23 9,9
  life: <stdin>:3:5: row 9 is off the board: rows are 1 to 5
  [1]
  $ sh why B3/S23 1,1:2,2
  life: <stdin>:3:5: expected one pair, such as 3,4, found "1,1:2,2"
  [1]
  $ sh why B3/S23 ''
  life: <stdin>:3:4: expected more: WHY row,col
  [1]
