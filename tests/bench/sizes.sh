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

# Two gliders that meet head on or at right angles, at every distance and offset in turn.
for times in 1 10; do
    awk -v count=$((times * 10000)) 'BEGIN {
        split("3o$o$bo 2o$obo$o b2o$2o$2bo bo$2o$obo bo$o$3o obo$2o$bo o$obo$2o 2bo$2o$b2o", gliders)
        for (i = 0; i < count; i++) {
            kind = i % 8 + 1
            across = 6 + int(i / 8) % 9
            down = kind <= 4 ? 8 + int(i / 72) % 3 : 1
            split(gliders[kind], rows, "$")
            across += kind <= 4 ? 0 : 4
            printf "x = 0, y = 0, rule = B3/S23\nbo$2bo$3o%d$", down
            printf "%db%s$%db%s$%db%s!\n", across, rows[1], across, rows[2], across, rows[3]
        }
    }' >$times.each
done
