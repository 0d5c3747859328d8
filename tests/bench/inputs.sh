#!/bin/sh
# inputs.sh: makes the benchmark's inputs in the current folder, from seeds. $LIFE is the program.
set -e
life() { "$LIFE" "$@"; }

cat >brain.world <<'END'
world 1024 1024 '.' 3 '.' '*' 'o' rules count
state '.' to '*' if '*' may 2 end
state '*' to 'o' if end state 'o' to '.' if end
end setup random 0 0 1024 1024 end
END
printf '%s\n' 'x = 1, y = 1, rule = Langtons-Ant:T1024,1024' 'B!' >ant.rle
printf '%s\n' 'x = 1, y = 1' 'B!' >scripted.rle
printf '%s\n' 256,256 'RULE B34/S34' 'EDGE wrap' 'RANDOM 50' 0,0 >torus.txt
printf '%s\n' 2048,2048 'EDGE wrap' 'RANDOM 37' 0,0 >soup.txt
printf '%s\n' 9,9 'EDGE endless' 'PUT acorn 1,1' 0,0 >acorn.txt
printf '%s\n' 15,30 'PUT "HELLO"' >words.txt
printf '%s\n' 5,6 3,2 3,3 3,4 0,0 >blinker.txt
cat >ark.rle <<'END'
10bobo$9bo$10bo2bo$12b3o6$bo$obo2$o2bo$2b2o$3bo!
END

life --random 40 --seed 1 -s 11,11 --at 3 -q -o young.rle
life --random 37 --seed 1 -s 2048,2048 -e wrap --at 0 -q -o life.rle
life life.rle --at 0 -q -o plane.cells
life plane.cells --at 0 -q -o plane.rle
life --random 50 --seed 2 -s 2048,2048 -e wrap -r B3678/S34678 --at 0 -q -o day.rle
life brain.world --seed 3 --at 0 -q -o brain.rle
life --random 37 --seed 4 -s 1024,1024 -e wrap -r B3/S2-i34q --at 0 -q -o isotropic.rle
life --random 50 --seed 5 -s 64,64 -e wrap -r B34/S34 --at 0 -q -o small.rle
life --random 50 --seed 2 -s 1024,1024 -e endless -r B3678/S34678 --at 0 -q -o night.rle
life acorn -e endless --at 0 -q -o seed.rle
life acorn -s 4096,4096 -e wrap --at 0 -q -o acorn.rle
life --random 50 --seed 6 -s 8192,8192 -e wrap -r B3678/S34678 --at 0 -q -o full.rle
life --random 50 --seed 7 -s 1024,1024 -e wrap -r bosco --at 0 -q -o bosco.rle
life --random 50 --seed 1 -r B34/S34 -e wrap -g 50000 >pages.out
life brain.rle -g 200 >brains.out

# A cyclic table: a state is eaten by the next, if one of four neighbours has it. And its soup.
awk -v states=20 'BEGIN {
    print "@RULE Cyclic\n@TABLE\nn_states:" states "\nneighborhood:vonNeumann\nsymmetries:rotate4"
    for (i = 1; i < states; i++) rest = rest "," i
    print "var a={0" rest "}\nvar b={a}\nvar c={a}"
    for (i = 0; i < states; i++) print i "," (i + 1) % states ",a,b,c," (i + 1) % states
}' >Cyclic.rule
awk -v side=256 'BEGIN {
    print "x = " side ", y = " side ", rule = Cyclic"
    seed = 1
    for (i = 1; i <= side * side; i++) {
        seed = seed * 16807 % 2147483647
        printf "%s", substr(".ABCDEFGHIJKLMNOPQRS", seed % 20 + 1, 1)
        if (i % side == 0) print i < side * side ? "$" : "!"
    }
}' >cyclic.rle

# Scripts, for the rows that need a shell.
cat >pipe.sh <<'END'
list=$1; shift; exec "$LIFE" -q --seed 1 "$@" <"$list"
END
cat >file.sh <<'END'
exec "$LIFE" -q --seed 1 "$@"
END
cat >each.sh <<'END'
exec "$LIFE" --each --census --json "$1" 2>&1
END
cat >ranges.sh <<'END'
exec bgolly -a 'Larger than Life' "$@"
END
cat >back.sh <<'END'
{ cat torus.txt; printf 'BACK\nBYE\n'; } | "$LIFE" -i -q --seed 1 -g 1e6 2>&1
END
cat >time_back.sh <<'END'
sh back.sh | while read -r line; do
    case $line in
    *BACK) start=$(date +%s%N) ;;
    'GENERATION 999999 '*) echo "took $(($(date +%s%N) - start))" ;;
    esac
done
END

# An input of each kind, named 1.*, and one with ten times as much in it, named 10.*.
for n in 1 10; do
    life --random 37 --seed 1 -s $((n * 1000)),1000 -e endless --at 0 -q -o $n.mc
    life --random 37 --seed 1 -s $((n * 1000)),1000 -g 0 | grep '^[.*]' | tr '*' '#' >$n.grid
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
