#!/bin/sh
# sizes.sh: makes in the current folder an input of each kind, named 1.*, and one with ten times as
# much in it, named 10.*. $LIFE is the program.
for n in 1 10; do
    "$LIFE" --random 37 --seed 1 -s $((n * 1000)),1000 -e endless --at 0 -q -o $n.mc
    "$LIFE" --random 37 --seed 1 -s $((n * 1000)),1000 -g 0 | grep '^[.*]' | tr '*' '#' >$n.grid
    awk -v lines=$((n * 20000)) 'BEGIN {
        print "n_states:20\nneighborhood:Moore\nsymmetries:rotate4"
        for (i = 0; i < lines; i++)
            print 1 + i % 19 "," int(i / 19) % 20 "," int(i / 380) % 20 "," int(i / 7600) % 20 ",1,2,3,4,5," i % 20
    }' >$n.table
    awk -v rows=$((n * 100)) 'BEGIN {
        print "x = 0, y = 0"
        for (i = 0; i < 500; i++) row = row "2o3b"
        for (i = 0; i < rows; i++) print row "$" row "4$"
        print "!"
    }' >$n.rle
done
