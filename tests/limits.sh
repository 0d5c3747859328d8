#!/bin/sh
# limits.sh PROGRAM: tries each limit from just below and just above, and input that never ends.
# Every run has a ration of processor time and of memory, so PROGRAM must be a plain build: a
# sanitizer or an emulator needs more addresses than that.
# shellcheck disable=SC3045 # ulimit -v and -t are not POSIX, but every shell has them
set -u
program=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
scratch=$(mktemp -d) || exit 1
trap 'rm -rf "$scratch"' EXIT
trap 'exit 1' INT TERM
cd "$scratch" || exit 1

MIB=1048576
seconds=120
kilobytes=1000000
passed=0 failed=0

life() (
    ulimit -v "$kilobytes" && ulimit -t $seconds && exec timeout -s KILL 900 "$program" "$@"
)

# expect STATUS WORDS COMMAND: the command must end so, with these words among the last it says.
expect() {
    { (eval "$3") </dev/null 2>&1; echo $? >status; } | tail -c 1000 >said
    if [ "$(cat status)" = "$1" ] && grep -qiF -- "$2" said; then
        passed=$((passed + 1))
    else
        failed=$((failed + 1))
        printf 'not ok %s\n# expected status %s and "%s", got %s and:\n' "$3" "$1" "$2" "$(cat status)"
        tail -n 3 said | sed 's/^/# /'
    fi
}

# endless START LINE
endless() {
    printf '%b' "$1"
    yes "$2" 2>/dev/null
}

# repeated COUNT TEXT
repeated() {
    endless '' "$2" | head -n "$1" | tr -d '\n'
}

# padded BYTES: a list of that length, most of it comments.
padded() {
    endless '3,3\n' "# $(printf '%0997d' 0)" | head -c "$1"
}

# script SYMBOLS STATEMENTS: past the 95th symbol, they come round again.
script() {
    awk -v symbols="$1" -v statements="$2" '
        function symbol(n, c) {
            c = sprintf("%c", 32 + n % 95)
            return "\047" (c == "\047" || c == "\\" ? "\\" : "") c "\047"
        }
        BEGIN {
            print "world 9 9", symbol(0), symbols
            for (i = 0; i < symbols; i++)
                print symbol(i)
            print "rules count"
            for (i = 0; i < statements; i++)
                print "state", symbol(i), "to", symbol(i + 1), "if",
                    symbol(int(i / 95)), "may", 1 + i % 8, "end"
            print "end setup random 0 0 9 9 end"
        }'
}

# ---- Rows and columns, by each way of giving them

expect 0 EXTINCT 'echo 1,1 | life'
expect 1 'at least 1 row' 'echo 0,1 | life'
expect 1 'at least 1 row and 1 column' 'echo 1,0 | life'
for side in 1000000 1000001; do
    if [ $side = 1000000 ]; then
        input=0 usage=0 words='AT GENERATION'
    else
        input=1 usage=2 words='the limit is 1000000'
    fi
    expect $input "$words" "echo $side,1 | life -q"
    expect $input "$words" "echo 1,$side | life -q"
    expect $usage "$words" "life block -q --size $side,4"
    expect $usage "$words" "life block -q --size 4,$side"
    expect $usage "$words" "life block -q --rule B3/S23:T$side,4"
    expect $input "$words" "echo \"world $side 1 '.' 0 rules count end\" | life -q"
    expect $input "$words" "echo '${side}o!' | life -q -g 1 --size 3,1000000"
    expect $input "$words" "{ echo P1 $side 1; repeated $side 0; } | life -q"
    expect $input "$words" "printf '#Life 1.06\n0 1\n0 $side\n' | life -q --size 1000000,3"
done

# ---- Squares, and memory for them

expect 1 'the limit is 2^32' 'echo 65536,65537 | life -q'
expect 1 'the limit is 2^32' 'echo 1000000,4295 | life -q'
expect 1 'the limit is 2^32' "printf 'x = 0, y = 0\n4294967296o\$1000o!\n' | life -q"
expect 1 'out of memory for a board of' 'life block -q --size 65536,65536'
kilobytes=3000000
expect 0 STABLE 'life block -q --size 65536,65536'
expect 0 STABLE 'life block -q --size 1000000,4294'
kilobytes=1000000

# ---- The length of the input

too_long='the limit of 256 MiB'
padded $((256 * MIB)) >long.txt
expect 0 EXTINCT 'life long.txt'
expect 0 EXTINCT 'cat long.txt | life'
echo >>long.txt
expect 1 "$too_long" 'life long.txt'
expect 1 "$too_long" 'cat long.txt | life'
rm long.txt

# A save that would be longer is refused, be it ever so large, and leaves nothing behind. Each of 30
# million counters takes a line of about ten bytes.
for output in long.txt '- --format life106'; do
    expect 1 'never open again: save as ".rle"' "life --random 100 -s 250,120000 -q --at 0 -o $output"
done
expect 1 'never open again: save as ".rle"' \
    "printf '400,1000000\n1,1000000:400,1000000 1,1\n' | life -q --at 0 -o long.cells"
expect 1 'no other format' 'life --random 50 -s 20000,20000 -q --at 0 -o long.rle'
expect 0 'nothing' 'ls -A | grep -e long -e .life || echo nothing'

# What is written at the limits of a board opens again.
kilobytes=3000000
for name in square.lif square.rle; do
    expect 0 'POPULATION 2' "printf '#Life 1.06\n0 0\n65535 65535\n' | life -q --at 0 -o $name && life $name -q --at 0"
done
kilobytes=1000000

# ---- Gzip data counts by what comes out

padded $((256 * MIB)) | gzip -1 >long.gz
expect 0 EXTINCT 'life long.gz'
seconds=20 kilobytes=30000
{ cat long.gz; echo | gzip; } >longer.gz
expect 1 'this gzip data unpacks to more than the limit of 256 MiB' 'life longer.gz'
expect 1 'unpacks to more than' 'while cat long.gz; do :; done 2>/dev/null | life'
expect 1 'cut short' 'head -c 100000 long.gz | life'
mkdir bare && ln -s "$(command -v timeout)" bare
expect 1 'there is no "gzip"' "PATH=$scratch/bare; life long.gz"
rm -r bare long.gz longer.gz
seconds=120 kilobytes=1000000

# ---- RLE is looked for below 1000 lines of prose

letter() {
    endless '' 'Dear all, here it is.' | head -n "$1"
    printf 'x = 3, y = 1\n3o!\n'
}
expect 0 'PERIOD 2' 'letter 1000 | life - -q'
expect 1 'lines of title' 'letter 1001 | life - -q'

# ---- --check makes the board as play does, so it meets the same limits

kilobytes=100000
expect 1 'out of memory for a board of' 'echo 65536,65536 | life --check'
kilobytes=1000000
expect 0 checked "printf '65536,65536\n1,1:2,65536\n' | life --check && echo checked"
expect 0 checked "echo \"world 65536 65536 '.' 2 '.' '*' rules count end setup rect '*' 0 0 65536 2 end\" |
    life --check && echo checked"

# ---- Scripts

expect 0 'AT GENERATION 1' 'script 95 95 | life -q -g 1 --seed 1'
expect 1 'the limit is 95' 'script 96 95 | life -q -g 1 --seed 1'
expect 0 'AT GENERATION 1' 'script 95 100000 | life -q -g 1 --seed 1'
expect 1 'too many state statements: the limit is 100000' 'script 95 100001 | life -q -g 1 --seed 1'

# --check gives up its search for statements that can never hold.
tangle() {
    awk 'BEGIN {
        print "world 9 9 \047.\047 0 rules pattern"
        for (i = 0; i < 20000; i++) {
            printf "state \047.\047 to \047a\047 if"
            for (k = 0; k < 8; k++)
                printf " %s", (n = (n * 75 + 74) % 65537) % 2 ? "any" : sprintf("\047%c\047", 97 + n / 2 % 26)
            print " end"
        }
        print "end"
    }'
}
expect 0 'there are too many cases to tell whether this statement, and perhaps later ones, can ever hold' \
    'tangle >tangle.world; life --check tangle.world 2>&1 | grep cases.to'

# ---- Rule tables cost by their lines. Each bound one here stands for 95^4 choices, in 8! orders.

# table LINES BOUND: the lines include its four variables.
table() {
    awk -v lines="$1" -v bound="$2" 'BEGIN {
        print "n_states:95\nneighborhood:Moore\nsymmetries:permute"
        for (state = 0; state < 95; state++)
            all = all "," state
        print "var a={" substr(all, 2) "}\nvar b={a}\nvar c={a}\nvar d={a}"
        for (i = 4; i < lines; i++)
            print 1 + i % 94 (i < bound + 4 ? ",a,a,b,b,c,c,d,d," : ",a,b,c,d,1,2,3,4,") i % 95
    }' >Wide.table
}

seconds=20
expect 0 'AT GENERATION 2' 'table 1000 1000 && life --random 50 --seed 1 -r Wide -q --at 2'
expect 0 'AT GENERATION 2' 'table 1000000 10000 && life block -r Wide -q --at 2'
expect 1 'too many variables and transitions: the limit is 1000000' 'table 1000001 10000 && life block -r Wide -q --at 2'
expect 1 'too many transitions use a variable twice: the limit is 10000' 'table 20000 10001 && life block -r Wide -q --at 2'
seconds=120

# ---- Commands

expect 0 EXTINCT "endless '3,3\n' 'EDGE WRAP' | head -n 1000001 | life"
expect 1 'the limit is 1000000' "endless '3,3\n' 'EDGE WRAP' | head -n 1000002 | life"
expect 1 'too many commands: the limit is 1000000' "endless '' NEW | life"

# ---- Generation numbers

last=9223372036854775807 beyond=9223372036854775808
expect 0 "STOPPED AT GENERATION $last." "life blinker -q --at $last"
expect 2 "limit of $last" "life blinker -q --at $beyond"
expect 0 STABLE "life blinker -q --generations $last"
expect 2 "limit of $last" "life blinker -q --generations $beyond"
expect 0 EXTINCT "printf '3,3\nSTEP $last\n' | life"
expect 1 '2^63 - 1' "printf '3,3\nSTEP $beyond\n' | life"

# ---- The printout. A picture of 16384,16383 is 256 MiB with its line ends, and has a heading too.

expect 0 EXTINCT 'echo 16384,16382 | life'
expect 1 'limit of 256 MiB' 'echo 16384,16383 | life'
expect 0 EXTINCT 'echo 16384,16383 | life --generations forever'
expect 0 EXTINCT 'echo 16384,16383 | life --generations 1'
expect 1 '--generations forever' 'life --random 30 --seed 1 -s 500,500 --rule B2/S --edge wrap'

expect 0 STOPPED 'life blinker -s 3,3 --through 1000 --across 1000'
expect 2 'limit of 1000' 'life blinker --across 1001'
expect 0 'printed' 'life blinker -s 1000,1000 --through 267 --across 1000 >/dev/null && echo printed'
expect 1 'pictures side by side would pass their limit of 256 MiB' \
    'life blinker -s 1000,1000 --through 268 --across 1000 >/dev/null'

# ---- An animation takes no more memory for its frames, nor the past for its length

expect 0 STABLE 'life block -s 65535,2 -q -o tall.gif'
expect 1 'limit of 65535' 'life block -s 65536,2 -q -o tall.gif'
expect 1 'limit of 256 MiB' 'life --random 30 --seed 1 -s 2000,2000 --rule B2/S --edge wrap -q -o big.gif'
rm big.gif
kilobytes=12000
expect 0 'STOPPED AT GENERATION 100000.' 'life glider -s 5,400 -q --through 1e5 --threads 1 -o /dev/null --format gif'
expect 0 'GENERATION 0 ' "printf 'OLD glider\nSIZE 1009,1013\nGOTO 4e6\nBACK\nGOTO 0\nBYE\n' | life -q --threads 1"
kilobytes=100000
expect 0 'GENERATION 99999 ' "{ endless '9,9\n' 'RANDOM
STEP' | head -n 200001; printf 'BACK\nBYE\n'; } | life -q --seed 1 --through 1e6"

# The past gives way where there is room only for play.
game='20000,20000\nRANDOM\nSTEP 20\n'
kilobytes=230000
expect 0 'GENERATION 20 ' "printf '${game}BYE\n' | life -q --seed 1 --threads 1"
expect 1 'that generation was not kept, since the game ran out of memory' "printf '${game}BACK\n' | life -q --seed 1 --threads 1"
kilobytes=1000000

# ---- Wide laws

expect 0 'GENERATION 2 ' 'life block -q --rule R500,C0,M1,S4..1002001,B4..4,NM --at 2'
expect 0 'GENERATION 2 ' 'life block -q --rule R500,C95,S3,B2,ND --at 2'
expect 2 'limit of 95' 'life block -q --rule R500,C96,S3,B2,ND'
expect 0 'GENERATION 2 ' "life block -q --at 2 --rule R2,C2,S$(repeated 994 3,)10,B3"
expect 2 'the limit is 2000 characters' "life block -q --at 2 --rule R2,C2,S$(repeated 995 3,)4,B3"
expect 2 'limit of 500' 'life block -q --rule R501,C0,M1,S4..4,B4..4,NM'
expect 2 'has 1002001 squares' 'life block -q --rule R500,C0,M1,S4..1002002,B4..4,NM'
expect 0 'GENERATION 9 ' 'life block -q --rule R2,C2,S3,B --size 65536,65536 --edge wrap --at 9'
expect 1 '"--memory"' 'life block -q --rule R20,C2,S1-1000,B1-1000 --at 1e9 --memory 20'

# ---- Endless input

expect 1 'text' 'life /dev/zero'
expect 1 'text' 'life </dev/zero'
expect 1 "$too_long" 'life -i </dev/zero'
expect 1 'at most 10 lines of title' "endless '' y | life"
expect 1 'limit of 256 MiB' "endless '' y | life -i"
expect 1 'limit of 256 MiB' "endless '' HELP | life"
expect 1 "$too_long" "endless '' '' | life"
expect 1 "$too_long" "endless '' '# $(repeated 9 'and so on ')' | life"
expect 1 "$too_long" "endless '' 3,3 | tr '\n' ' ' | life"
expect 1 "$too_long" "endless 'world 3 3\n' '; and so on' | life"
expect 1 "$too_long" "endless '#Life 1.06\n' '1000 1000' | life"
expect 1 "$too_long" "endless 'x = 0, y = 0\n' bbbbbbbbbbbbbbbb\\\$ | life"
expect 1 'too many rows' "endless 'x = 0, y = 0\n' 'o\$' | life -e dead"
expect 1 'too many columns' "endless 'x = 0, y = 0\n' ob | life -e dead"
expect 1 'too many rows' "endless '' .O. | life -e dead"
expect 1 'too many rows' "endless '' 010 | life"
expect 1 'too many rows' "endless '' XXX | life"
expect 1 'too many rows' "endless '' '1 1 1 1' | life"
expect 1 "$too_long" "endless '' '#$(repeated 60 .)#' | life"
expect 1 "$too_long" "endless '5,5\n1,1\n' $(repeated 200 .)O | life"
expect 1 "$too_long" "endless '5,5\n1,1\nx = 0, y = 0\n' $(repeated 20 1000b)o | life"

seconds=10 kilobytes=100000
repeats='too many cells in a row have added nothing: the limit is 1000000'
expect 0 EXTINCT "endless '' 3,3 | head -n 1000002 | life"
expect 1 "$repeats" "endless '' 3,3 | head -n 1000003 | life"
expect 1 "$repeats" "endless '' 1,1 | life"
expect 1 "$repeats" "endless '1,1\nEDGE endless\n' 5,-5 | life"
expect 1 "$repeats" "endless '300,300\n' 1,1:300,300 | life"

# A range counts as 100 cells, and a long list may repeat ten times as many as it has given.
expect 0 EXTINCT "endless '3,3\n' 1,1:1,2 | head -n 10002 | life"
expect 1 "$repeats" "endless '3,3\n' 1,1:1,2 | head -n 10003 | life"
ranges() {
    echo 2000,2
    seq 2000 | sed 's/.*/&,1:&,2/'
    endless '' 1,1:1,2 | head -n "$1"
}
expect 0 'POPULATION 4000' 'ranges 20000 | life -q --at 0'
expect 1 "$repeats" 'ranges 20001 | life -q --at 0'

outgrown='this pattern has outgrown any board, and passed the limit for one from a pipe: give it a header with its size, or open it as a file'
expect 1 "$outgrown" "endless '' .O. | life"
expect 1 "$outgrown" "endless '' 'o\$' | life -"
expect 0 'POPULATION 1048576' "endless '' 'o\$' | head -n 1048576 | life - -q --at 0"
expect 1 "$outgrown" "endless '' 'o\$' | head -n 1048577 | life - -q --at 0"
expect 0 'POPULATION 2000000' "{ endless 'x = 1, y = 2000000\n' 'o\$' | head -n 2000001; } | life - -q --at 0"
seconds=120 kilobytes=1000000

# ---- The plane: memory follows the counters that are there now, and keeps within --memory

kilobytes=12000
expect 0 'STOPPED AT GENERATION 10000000.' 'life glider -e endless --through 1e7 --every 100 --csv --threads 1'
expect 0 'GENERATION 10000004' "printf 'OLD glider\nEDGE endless\nRUN\nNO\nSTEP 1e7\n' | life -q --threads 1"
expect 0 'STOPPED' 'life acorn -e endless --at 1e9 -q --memory 4 --threads 1'
kilobytes=1000000

# Its extent, and that of a picture, a file and a pattern that is PUT.
far=4611686018427387904
for square in $far,$far -$far,-$far; do
    expect 0 EXTINCT "printf '%s\n' 1,1 'EDGE endless' $square | life -q"
done
for square in 4611686018427387905,1 1,-4611686018427387905; do
    expect 1 'limit of 2^62' "printf '%s\n' 1,1 'EDGE endless' $square | life -q"
done
expect 1 'limit of 2^62' "printf '%s\n' 1,1 'EDGE endless' 'PUT glider 4611686018427387900,1' | life -q --at 99"
expect 0 STOPPED 'life block -e endless --scale 2^62 -g 0'
expect 2 'from 1 to 2^62' 'life block -e endless --scale 2^63'
expect 1 'limit of 256 MiB' 'life block -e endless --view 1,1:65536,65536'
expect 1 'limit of 2^32 characters' 'life block -e endless --view 1,1:65536,65537'

# tower LEVEL: a macrocell file with one counter, next to the middle.
tower() {
    printf '[M2]\n*$\n'
    seq 4 "$1" | awk -v top="$1" '{ print $1, $1 == top ? "0 0 0 " NR : NR " 0 0 0" }'
}
expect 0 EXTINCT 'tower 64 | life -q'
expect 1 'limit of 64' 'tower 65 | life -q'
expect 0 checked "endless 'x = 0, y = 0\n' '65536o\$' | head -n 65537 | life --check -s 65536,65536 && echo checked"
expect 1 'too many counters: the limit is 2^32, but for a macrocell file' "printf 'x = 0, y = 0\n4294967297o!\n' | life --check"
expect 0 'AT GENERATION' 'life block -q -r B3/S23:T9+1000000000,9'
expect 2 'limit is 10^9' 'life block -q -r B3/S23:T9+1000000001,9'
expect 0 'AT GENERATION' "life block -q -r B2o/S$(repeated 174 0)H"
expect 2 'the limit is 180 characters' "life block -q -r B2o/S$(repeated 175 0)H"
expect 0 'AT GENERATION' 'life block -q -r B3/S23/C95'
expect 2 'limit of 95' 'life block -q -r B3/S23/C96'
expect 0 'TO 18446744073709551615' 'life --soups 2 -s 2,2 --seed 18446744073709551614'
expect 2 'limit of 18446744073709551615' 'life --soups 3 -s 2,2 --seed 18446744073709551614'

# ---- A census, and soups

awk 'BEGIN { print "x = 0, y = 0"; for (i = 0; i < 1000; i++) row = row "2o2b"
    for (i = 0; i < 2500; i++) print row "$" row "3$"; print "!" }' >blocks.rle
kilobytes=3000000
expect 0 'the census was cut short: objects with a period over' 'life gosper-gun -e endless --at 1e6 --census'
expect 0 '2500000  xs4_33' 'life blocks.rle -e endless --at 0 --census'
kilobytes=100000
expect 1 'at most 10000000 counters' "printf '5,5\nEDGE endless\nPUT blocks.rle 1,1\n-5,-5\nCENSUS\n' | life"
expect 1 'at most 10000000 counters' 'life gosper-gun -e endless --at 2^30 --census --threads 1'
kilobytes=16000
expect 0 'LONGEST' 'life --soups 1e6 --size 4,4 --threads 1'
kilobytes=1000000

# Under these laws a domino is a still life, and the bar has a period of 1022. The ship leaves them.
dominoes() {
    printf '%s\n' 5,5 'EDGE endless' 'RULE B36/S125' 'PUT xq8_2je4 -100,-100' 1001,1:1002,36
    for row in $(seq 2004 4 $((2000 + 4 * $1))); do
        echo "$row,1 $row,2"
    done
}
expect 0 'SETTLED AT GENERATION 0: 101 STAYING' 'dominoes 100 | life --csv --every 1000'
expect 0 'SETTLED AT GENERATION 0: 1201 STAYING' 'dominoes 1200 | life --csv --every 1000'
expect 0 'STOPPED' 'life gosper-gun -e endless --csv -g 5000 --every 7 >rows'
expect 0 rising 'sed 1d rows | sort -c -u -n && echo rising'

# A shorter bar does not come round with that one, and then the proof has a limit.
expect 0 'SETTLED AT GENERATION 0: 102 STAYING' '{ dominoes 100; echo 901,1:902,20; } | life -q -g 9'
expect 0 'STOPPED AT GENERATION 9.' '{ dominoes 1200; echo 901,1:902,20; } | life -q -g 9'

# The population of each tumbler swings by 6. Two blocks make its 16 by 16 squares unlike any other's.
tumblers() {
    printf '%s\n' 1,1 'EDGE endless' 'PUT glider -3000,5000'
    awk -v count="$1" 'BEGIN {
        for (i = 0; i < count; i++) {
            row = 32 * int(i / 50); column = 32 * (i % 50)
            print "PUT xp14_j9d0d9j", row + 4 "," column + 2 + i % 8
            print "PUT block", row + 13 + int(i / 8) % 3 "," column + 1 + int(i / 24) % 5
            print "PUT block", row + 13 + int(i / 120) % 3 "," column + 10 + int(i / 360)
        }
    }'
    printf '%s\n' 'GOTO 4' CONT
}

# From generation 4 the widest swing is slow to show, so a short game comes to a proof before it.
for last in 20 3000; do
    expect 0 'SETTLED AT GENERATION 4' "tumblers 1666 | life -q -g $last"
    expect 0 "STOPPED AT GENERATION $last" "tumblers 1667 | life -q -g $last"
done

# ---- --memory holds for play, edits and soups, give or take a quarter and 10 MB

kilobytes=60000
expect 0 'STABLE AT GENERATION 1:' 'life --random 50 -s 4000,4000 -e endless -r B/S012345678 -q --memory 30 --threads 1'
expect 1 '10 MB of "--memory"' "printf '30000,30000\nRANDOM\n' | life -e endless -q --memory 10"
expect 1 '10 MB of "--memory"' 'life --soups 4 -r B2/S -s 4000,4000 --memory 10 --threads 1'
kilobytes=1000000

# ---- Editing by the tree, AFTER, and many patterns

far() {
    printf '%s\n' 1,1 'EDGE endless' 1,1 "$@" LIST BYE | life
}
expect 0 '1,2305843009213693952' 'far 2305843009213693952,1 TURN'
expect 1 'the limit is 2^61' 'far 2305843009213693953,1 TURN'
expect 0 '2305843009213693953,1' 'far "MOVE 2305843009213693952,0"'
expect 1 'at most 2^61' 'far "MOVE 2305843009213693953,0"'
expect 0 '1 ONLY HERE' 'far 1152921504606846977,1 "COMPARE block"'
expect 1 'within 2^60' 'far 1152921504606846978,1 "COMPARE block"'
expect 1 'this pattern takes too long for AFTER, and came only to' 'far "RULE B34/S34" "PUT gosper-gun AFTER 1e9"'
expect 0 'xq4_153' 'far "ERASE 1,1" "PUT glider AFTER 1e9" CENSUS'

# The limit on an input holds for each pattern, and not for all together.
blanks=$(repeated 1000 ' ')
spaced() {
    endless 'x = 1, y = 1\n' "$blanks" | head -c "$(($1 * MIB))"
    echo 'o!'
}
expect 0 'STOPPED' '{ spaced 255; spaced 2; } | life --each -q -g 0'
expect 1 "$too_long" '{ spaced 2; spaced 257; } | life --each -q -g 0'
expect 0 'STOPPED' "endless '' 'bo!' | head -n 20000 | life --each -q -g 0 --memory 2"

# UNDO keeps 16 whole boards.
moves() {
    endless '9,40\n1,1\n' 'MOVE 0,1' | head -n $((2 + $1))
    endless '' UNDO | head -n "$1"
    printf 'LIST\nBYE\n'
}
expect 0 '1,1' 'moves 16 | life'
expect 1 'no change to undo' 'moves 17 | life'

# ---- IDENTIFY: its generations, and its work

crash() {
    printf '%s\n' 1,1 'EDGE endless' 'PUT glider 1,1' "PUT block $1,$1" | life --identify
}
expect 0 '99986' 'crash 25000'
expect 0 'UNKNOWN' 'crash 25010'
expect 0 'STILL LIFE' 'life --random 50 --seed 1 -s 50,50 -r B/S012345678 --identify 2>&1 | grep -e STILL -e left'
expect 0 'so those facts are left out' 'life --random 50 --seed 1 -s 5000,5000 -r B/S012345678 --identify'

# ---- Searches

expect 0 'FOUND' 'life block -s 2,2 -e dead --parent 100 -q'
expect 2 'limit of 100' 'life block -s 2,2 -e dead --parent 101 -q'
expect 2 'limit of 100' 'life --find 101 -s 2,2'
expect 0 '1,1' "printf '%s\n' 2,2 'EDGE dead' 1,1:2,2 'PARENT 100' 'STEP 100' LIST BYE | life -q"
expect 1 'limit of 100' "printf '%s\n' 2,2 1,1:2,2 'PARENT 101' | life"
expect 1 'limit of 100' "printf '%s\n' 2,2 'FIND 101' | life"
expect 0 'FOUND' 'life glider -s 1000,1000 -e dead --parent 1 -q'
expect 1 'limit of 1000000 unknown' 'life glider -s 1000,1001 -e dead --parent 1 -q'
expect 0 'UNKNOWN' 'life --find 100 -s 100,100 --seconds 1'
expect 1 'limit of 1000000 unknown' 'life --find 100 -s 100,101'
expect 1 'limit of 1000000 unknown' 'far 1152921504606846977,1 PARENT'
expect 1 '--memory' 'life --find 100 -s 100,100 --memory 50'
expect 0 'UNKNOWN' 'life --find 19 -s 20,20 --seconds 5 --memory 40'

# ---- PUT needs about the memory that opening the file does. Here that is 8 million counters.

life --random 50 --seed 1 --size 4000,4000 --at 0 -q -o dense.rle >/dev/null
for kilobytes in $(seq 4000 1000 100000); do
    life dense.rle --at 0 -q --threads 1 >opened 2>&1 && break
done 2>/dev/null
kilobytes=$((2 * kilobytes))
for pose in '' 'TURN 1' 'FLIP'; do
    expect 0 "$(head -n 1 opened)" "printf '4001,4001\nPUT dense.rle 2,2 $pose\n' | life --at 0 -q --threads 1"
done
kilobytes=1000000

# ---- One thread, when no other can be started

# The least memory that one thread plays in leaves no room for the stack of a second.
game='--random 30 --seed 1 --size 2000,2000 -q -g 20'
alone=$(eval "life $game --threads 1" | head -n 1)
for kilobytes in $(seq 2000 250 50000); do
    eval "life $game --threads 1" >/dev/null 2>&1 && break
done 2>/dev/null
kilobytes=$((kilobytes + 250))
expect 0 "${alone:-a population}" "life $game --threads 2"

echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
