Files as editors on other systems save them. Every format gives what its clean file gives.

The same glider, in each format.

  $ cat glider.rle
  #C A glider
  x = 3, y = 3, rule = B3/S23
  bo$2bo$
  3o!
  $ cat glider.cells
  !A glider
  .O
  ..O
  OOO
  $ cat glider.105
  #Life 1.05
  #D A glider
  #P -1 -1
  .*
  ..*
  ***
  $ cat glider.106
  #Life 1.06
  #D A glider
  1 0
  2 1
  0 2
  1 2
  2 2
  $ cat glider.world
  ; A glider
  world 3 3 '.' 2 '.' '*'
  rules count end
  setup rle 0 0 bo$2bo$3o! end

`sh each FILTER` passes each file through the filter, and prints what they are read as, once if
they all agree.

  $ cat each
  for file in glider.*; do
      LC_ALL=C sh -c "$1" <"$file" | life -s 3,3 --at 0 2>&1 | sed 5,6d | paste -s -d ' ' -
  done | uniq
  $ sh each cat
  GENERATION 0  POPULATION 5 .*. ..* ***

The line ends of DOS, with its Ctrl-Z, and of old Macs; and no last newline.

  $ sh each 'awk "{ printf \"%s\r\n\", \$0 }"; printf "\032"'
  GENERATION 0  POPULATION 5 .*. ..* ***
  $ sh each 'tr "\n" "\r"'
  GENERATION 0  POPULATION 5 .*. ..* ***
  $ sh each 'printf %s "$(cat)"'
  GENERATION 0  POPULATION 5 .*. ..* ***

Blanks at the ends of lines, and no-break spaces.

  $ sh each 'sed "s/\$/ $(printf "\t")/"'
  GENERATION 0  POPULATION 5 .*. ..* ***
  $ sh each 'sed "s/ /$(printf "\302\240")/g"'
  GENERATION 0  POPULATION 5 .*. ..* ***

A byte-order mark, before a comment or before the pattern itself.

  $ sh each 'printf "\357\273\277"; cat'
  GENERATION 0  POPULATION 5 .*. ..* ***
  $ sh each 'printf "\357\273\277"; grep -v "A glider"'
  GENERATION 0  POPULATION 5 .*. ..* ***

UTF-16 in either byte order, with CRLF. `sh utf16 MARK BEFORE AFTER` widens each byte.

  $ cat utf16
  printf "$1$(od -A n -v -t o1 | awk -v before="$2" -v after="$3" '{
      for (i = 1; i <= NF; i++) {
          if ($i == "012") printf "%s\\015%s", before ? "\\000" : "", after ? "\\000" : ""
          printf "%s\\%s%s", before ? "\\000" : "", $i, after ? "\\000" : ""
      } }')"
  $ sh each 'sh utf16 "\377\376" 0 1'
  GENERATION 0  POPULATION 5 .*. ..* ***
  $ sh each 'sh utf16 "\376\377" 1 0'
  GENERATION 0  POPULATION 5 .*. ..* ***

Its comments become UTF-8: here an e with an accent, a euro sign, and a face from beyond 16 bits.

  $ printf '\377\376!\000\351\000\254\040\075\330\000\336\n\000O\000' | life --at 0 -o out.cells -q >/dev/null
  $ printf '!\303\251\342\202\254\360\237\230\200\nO\n' | cmp - out.cells

A read may end between the two halves of that face. Half of one alone is no error in a comment.

  $ { printf '\377\376'; awk 'BEGIN { for (i = 0; i < 32766; i++) printf "!_" }' | tr _ '\000'
  >   printf '\075\330\000\336\000\336\n\000O\000'; } >parted.cells
  $ life parted.cells --at 0 -o out.cells -q >/dev/null && printf '\360\237\230\200?\nO\n' >expected
  $ tr -d ! <out.cells | cmp - expected

Without the mark it is refused, like anything else that is not text.

  $ sh each 'sh utf16 "" 0 1'
  life: <stdin>: this is UTF-16 without its byte-order mark: save it as UTF-8
  $ sh each 'sh utf16 "" 1 0'
  life: <stdin>: this is UTF-16 without its byte-order mark: save it as UTF-8
  $ printf '\211PNG\r\n\032\n\000\000' | life
  life: <stdin>: this is a PNG picture: "pngtopnm" makes a PBM bitmap of it
  [1]

A comment may hold any bytes.

  $ sh each 'sed "s/A glider/& <=>{}/" | tr "<=>{}" "\000=\377\033\001"'
  GENERATION 0  POPULATION 5 .*. ..* ***

A line may have any length. This comment is longer than one read takes.

  $ cat longer
  awk '/A glider/ { s = "12345678"; while (length(s) < 200000) s = s s; $0 = $0 s } 1'
  $ sh each 'sh longer'
  GENERATION 0  POPULATION 5 .*. ..* ***

In plaintext an empty line is a row, so a CRLF must be one line end even when a read parts the two.
A read takes 65,536 bytes, and the CR after this first counter is the last of them.

  $ awk 'BEGIN { printf "!"; for (i = 0; i < 65531; i++) printf "-"; printf "\r\nO\r\nO\r\n" }' >parted.cells
  $ life parted.cells -s 2,1 --at 0 | sed -n 2,3p
  *
  *

An error's line is counted as the editor counts it.

  $ printf '!c\r\n\r\nO.\r\nO?\r\n' | life; printf '!c\r\rO.\rO?\r' | life
  life: <stdin>:4:2: expected ".", "O" or "*" in a row, found "?"
  life: <stdin>:4:2: expected ".", "O" or "*" in a row, found "?"
  [1]
