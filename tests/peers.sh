#!/bin/sh
# peers.sh PROGRAM: reads its GIF and its JSON with other people's programs, and compares what they
# find with the pictures that it prints. It also saves over access lists. It needs gifsicle,
# netpbm, jq and acl.
set -eu
program=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# Every pixel must have its square's colour, and each symbol one colour of its own. It prints how
# many symbols there were.
compare_pixels() {
    giftopnm -image=all game.gif | pnmtoplainpnm | tr -s ' \n' '\n' | awk -v side="$1" '
        BEGIN { while ((getline row <"rows") > 0) rows[count++] = row }
        $0 == "P3" {
            getline width; getline height; getline
            if (width != side * length(rows[0])) exit 1
            next
        }
        {
            getline green; getline blue
            colour = $0 " " green " " blue
            symbol = substr(rows[int(pixels / width / side)], 1 + int(pixels % width / side), 1)
            if (!(symbol in colours) && !(colour in taken)) {
                colours[symbol] = colour
                taken[colour]
                symbols++
            }
            if (colours[symbol] != colour) exit 1
            pixels++
        }
        END { if (pixels == count * length(rows[0]) * side * side) print symbols }'
}

# The JSON's counts, and the same from the pictures, as lines of GENERATION SYMBOL COUNT.
counts_in_json() {
    jq -r '.generation as $n | .counts | to_entries[] | select(.value > 0) | "\($n) \(.key) \(.value)"'
}

counts_in_pictures() {
    awk '/^GENERATION / { generation = $2; next }
        !/^STOPPED AT / { for (i = length; i > 0; i--) counts[generation " " substr($0, i, 1)]++ }
        END { for (key in counts) if (key !~ / [.]$/) print key, counts[key] }' pictures
}

# check STATES SIDE LAST OPTION...
check() {
    states=$1 side=$2 last=$3
    shift 3
    set -- --seed 1 --edge wrap --through "$last" "$@"
    "$program" "$@" --output game.gif >pictures
    grep -v -e '^GENERATION ' -e '^STOPPED AT ' -e '^$' pictures >rows
    gifsicle --info game.gif >info
    grep -q "game.gif $((last + 1)) images" info
    grep -q 'loop forever' info
    test "$(grep -c 'delay 0.10s' info)" -eq $((last + 1))
    test "$(compare_pixels "$side")" = "$states"

    "$program" "$@" --json >game.json 2>/dev/null
    counts_in_json <game.json | sort >counts
    counts_in_pictures | sort | cmp - counts
    jq -es --argjson last "$last" 'length == $last + 1 and .[-1].ending == "stopped"' game.json >/dev/null
    echo "GIF and JSON agree with $((last + 1)) pictures of $states states, $side pixels to a square"
}

check 2 15 5 --random 40 --size 12,40
check 2 1 2 --random 50 --size 400,400
# Among these symbols are " and \.
check 95 1 96 --random 20 --size 30,301 --rule B2/S345/C95

# A bitmap that netpbm writes, raw or plain, is the same board.
"$program" --random 50 --seed 1 --size 37,61 --at 0 | sed -e 1d -e '$d' -e '/^$/d' >rows
{ echo 'P1 61 37'; tr '.*' 01 <rows; } | pnmtopnm >raw.pbm
pnmtoplainpnm raw.pbm >plain.pbm
for name in raw.pbm plain.pbm; do
    "$program" $name --at 0 | sed -e 1d -e '$d' -e '/^$/d' | cmp - rows
done
echo 'PBM is read as netpbm writes it'

# A file keeps its access list, or its lack of one, whatever its folder gives to new files.
mkdir folder
touch folder/listed.rle folder/unlisted.rle
if setfacl -m u:1:rw,g::-,o::- folder/listed.rle 2>/dev/null; then
    setfacl -d -m u:2:rw,o::- folder
    touch folder/touched
    getfacl -cn folder/listed.rle folder/unlisted.rle folder/touched >lists
    for name in listed unlisted new; do
        "$program" block -q --output folder/$name.rle >/dev/null
    done
    getfacl -cn folder/listed.rle folder/unlisted.rle folder/new.rle | cmp - lists
    echo 'Access lists are kept'
else
    echo 'Access lists were not tried: this file system has none'
fi
