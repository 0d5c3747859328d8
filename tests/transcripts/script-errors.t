Mistakes in a rule script. Each is told with its file, line and column, the line and a caret.

`sh alone TEXT` checks a script. `sh after TEXT` puts a sound first line before the text, and
`sh setup TEXT` makes it the third line, in a setup block.

  $ cat alone
  printf '%s\n' "$@" >bad.world
  life --check bad.world
  $ cat after
  sh alone "world 5 3 '.' 2 '.' '*'" "$@"
  $ cat setup
  sh after 'rules count end setup' "$1" end

A sound script passes in silence.

  $ sh setup "cell '*' 0 0"

SYMBOLS AND COMMENTS

  $ sh alone "world 5 3 'ab'"
  life: bad.world:1:11: expected one printable ASCII character between single quotes, found "'ab'"
  world 5 3 'ab'
            ^
  [1]
  $ sh alone "world 5 3 ''"
  life: bad.world:1:11: expected one printable ASCII character between single quotes, found "''"
  world 5 3 ''
            ^
  [1]
  $ sh alone "world 5 3 '$(printf '\303\251')'"
  life: bad.world:1:11: expected one printable ASCII character between single quotes, found "'\xc3\xa9'"
  world 5 3 '\xc3\xa9'
            ^
  [1]
  $ sh alone "world 5 3 '\\' 0"
  life: bad.world:1:11: expected one printable ASCII character between single quotes (a backslash is written '\\'), found "'\\'"
  world 5 3 '\' 0
            ^
  [1]
  $ sh alone "world 5 3 '\\n'"
  life: bad.world:1:13: expected a quote or a backslash after the backslash, found "n"
  world 5 3 '\n'
              ^
  [1]

Curly quotes, in UTF-8 and in Windows-1252.

  $ sh alone "world 5 3 $(printf '\342\200\230.\342\200\231')"
  life: bad.world:1:11: expected a straight quote ('), found a curly quote
  [...]
  [1]
  $ sh alone "world 5 3 '.$(printf '\222')"
  life: bad.world:1:13: expected a straight quote ('), found a curly quote
  [...]
  [1]
  $ sh after 'rules count \ no end' 'end'
  life: bad.world:2:13: the comment that begins on line 2 is never closed: expected a second backslash, found the end of the file
  rules count \ no end
              ^
  [1]

Habits from other languages get a hint.

  $ sh alone '# Embers' "world 5 3 '.' 0"
  life: bad.world:1:1: expected "world", found "#": a symbol goes between single quotes, and a comment starts with ";"
  # Embers
  ^
  [1]
  $ sh after '// the laws'
  life: bad.world:2:1: expected "rules", found "//": a comment starts with ";"
  // the laws
  ^
  [1]
  $ sh after 'rules count state "." to'
  life: bad.world:2:19: expected the symbol that changes, found "\".\"": a symbol goes between single quotes
  rules count state "." to
                    ^
  [1]
  $ sh after "rules count state . to"
  life: bad.world:2:19: expected the symbol that changes, found ".": a symbol goes between single quotes
  rules count state . to
                    ^
  [1]
  $ sh after "rules count state '.' to '*' if '*' may 2,3 end end"
  life: bad.world:2:41: expected a condition or "end", found "2,3": numbers are digits alone, with spaces between them
  rules count state '.' to '*' if '*' may 2,3 end end
                                          ^
  [1]

THE WORLD

  $ sh alone '\ A comment \ wrold 5 3'
  life: bad.world:1:15: expected "world", found "wrold"
  \ A comment \ wrold 5 3
                ^
  [1]
  $ sh alone "world five 3"
  life: bad.world:1:7: expected the width of the world, found "five"
  world five 3
        ^
  [1]
  $ sh alone "world 5 '.'"
  life: bad.world:1:9: expected the height of the world, found "'.'"
  world 5 '.'
          ^
  [1]
  $ sh alone "world 0 3 '.' 0"
  life: bad.world:1:7: a board needs at least 1 row and 1 column
  world 0 3 '.' 0
        ^
  [1]
  $ sh alone "world 1000001 3 '.' 0"
  life: bad.world:1:7: too many columns: the limit is 1000000
  world 1000001 3 '.' 0
        ^
  [1]
  $ sh alone "world 5 3 2 '.' '*'"
  life: bad.world:1:11: expected the fill symbol, in single quotes, found "2"
  world 5 3 2 '.' '*'
            ^
  [1]
  $ sh alone "world 5 3 '.' '.' '*'"
  life: bad.world:1:15: expected the number of symbols in the alphabet, found "'.'"
  world 5 3 '.' '.' '*'
                ^
  [1]
  $ sh alone "world 5 3 '.' 3 '.' '*'" "rules count end"
  life: bad.world:2:1: the alphabet has too few symbols: expected 3 in single quotes, found 2 and then "rules"
  rules count end
  ^
  [1]
  $ sh alone "world 5 3 '.' 1 '.' '*'"
  life: bad.world:1:21: the alphabet has too many symbols: expected 1, found also "'*'"
  world 5 3 '.' 1 '.' '*'
                      ^
  [1]
  $ sh alone "world 5 3 '.' 96"
  life: bad.world:1:15: too many symbols: the limit is 95, the printable ASCII characters
  world 5 3 '.' 96
                ^
  [1]

ALIASES

  $ sh after "alias sett on '*' end"
  life: bad.world:2:7: expected "set" or "end", found "sett": did you mean "set"?
  alias sett on '*' end
        ^
  [1]
  $ sh after "alias set '*' on end"
  life: bad.world:2:11: expected a name for the alias, found "'*'"
  alias set '*' on end
            ^
  [1]
  $ sh after "alias set cell '*' end"
  life: bad.world:2:11: expected a name for the alias, found the keyword "cell"
  alias set cell '*' end
            ^
  [1]
  $ sh after "alias set on '*' set on '.' end"
  life: bad.world:2:22: the alias "on" is set twice
  alias set on '*' set on '.' end
                       ^
  [1]
  $ sh after "alias set on = '*' end"
  life: bad.world:2:14: expected a symbol in single quotes, found "="
  alias set on = '*' end
               ^
  [1]
  $ sh after "alias set dry '.' set spark '*' end" "rules count state sprak"
  life: bad.world:3:19: unknown alias "sprak": did you mean "spark"?
  rules count state sprak
                    ^
  [1]
  $ sh after "rules count state dry"
  life: bad.world:2:19: unknown alias "dry": expected an alias or a symbol in single quotes
  rules count state dry
                    ^
  [1]

THE RULES

  $ sh after
  life: bad.world:1:24: expected "rules", found the end of the file
  world 5 3 '.' 2 '.' '*'
                         ^
  [1]
  $ sh after "rule count end"
  life: bad.world:2:1: expected "rules", found "rule": did you mean "rules"?
  rule count end
  ^
  [1]
  $ sh after "rules cuont end"
  life: bad.world:2:7: expected "count" or "pattern", found "cuont": did you mean "count"?
  rules cuont end
        ^
  [1]
  $ sh after "rules state '.' to '*' if end end"
  life: bad.world:2:7: expected "count" or "pattern" before the first statement
  rules state '.' to '*' if end end
        ^
  [1]
  $ sh after "rules count stat '.'"
  life: bad.world:2:13: expected "state" or "end", found "stat": did you mean "state"?
  rules count stat '.'
              ^
  [1]
  $ sh after "rules count state any to '*'"
  life: bad.world:2:19: expected the symbol that changes, found "any"
  rules count state any to '*'
                    ^
  [1]
  $ sh after "rules count state '.' '*'"
  life: bad.world:2:23: expected "to", found "'*'"
  rules count state '.' '*'
                        ^
  [1]
  $ sh after "rules count state '.' to if"
  life: bad.world:2:26: expected the symbol that it changes to, found "if"
  rules count state '.' to if
                           ^
  [1]
  $ sh after "rules count state '.' to '*' end"
  life: bad.world:2:30: expected "if", found "end"
  rules count state '.' to '*' end
                               ^
  [1]
  $ sh after "rules count state '.' to '*' if '*' 3 end"
  life: bad.world:2:37: expected "may" or "nomay", found "3"
  rules count state '.' to '*' if '*' 3 end
                                      ^
  [1]
  $ sh after "rules count state '.' to '*' if '*' nomya 3 end"
  life: bad.world:2:37: expected "may" or "nomay", found "nomya": did you mean "nomay"?
  rules count state '.' to '*' if '*' nomya 3 end
                                      ^
  [1]

One kind of test in the other kind of block.

  $ sh after "rules count state '.' to '*' if any '*'"
  life: bad.world:2:33: expected a condition, found "any", which belongs in "rules pattern"
  rules count state '.' to '*' if any '*'
                                  ^
  [1]
  $ sh after "rules pattern state '.' to '*' if '*' may 3 end"
  life: bad.world:2:39: expected a square of the pattern, found "may", which belongs in "rules count"
  rules pattern state '.' to '*' if '*' may 3 end
                                        ^
  [1]

A pattern has eight squares.

  $ sh after "rules pattern state '.' to '*' if" "any any any any any any any end"
  life: bad.world:3:29: the pattern has too few squares: expected 8, found 7 and then "end"
  any any any any any any any end
                              ^
  [1]
  $ sh after "rules pattern state '.' to '*' if" "any any any any any any any any '*' end"
  life: bad.world:3:33: the pattern has too many squares: expected 8, found also "'*'"
  any any any any any any any any '*' end
                                  ^
  [1]
  $ sh after "rules pattern state '.' to '*' if" "any 3"
  life: bad.world:3:5: expected a square of the pattern: a symbol, an alias or "any", found "3"
  any 3
      ^
  [1]

THE SETUP

  $ sh setup "rcet '*' 0 0 2 2"
  life: bad.world:3:1: expected a setup command or "end", found "rcet": did you mean "rect"?
  rcet '*' 0 0 2 2
  ^
  [1]
  $ sh setup "cell 1 1 '*'"
  life: bad.world:3:6: expected a symbol or an alias, found "1"
  cell 1 1 '*'
       ^
  [1]
  $ sh setup "cell '*' -1 0"
  life: bad.world:3:10: expected x, a column from 0, found "-1": numbers are digits alone, with spaces between them
  cell '*' -1 0
           ^
  [1]
  $ sh setup "cell '*' 1"
  life: bad.world:4:1: expected y, a row from 0, found "end"
  end
  ^
  [1]
  $ sh setup "rect '*' 0 0 0 2"
  life: bad.world:3:14: expected a width of at least 1, found 0
  rect '*' 0 0 0 2
               ^
  [1]
  $ sh setup "random 0 0 2 0"
  life: bad.world:3:14: expected a height of at least 1, found 0
  random 0 0 2 0
               ^
  [1]
  $ sh setup "pattern 0 0 2 2 '*' '*' '*' cell '*' 0 0"
  life: bad.world:3:29: the pattern has too few squares: expected 4, found 3 and then "cell"
  pattern 0 0 2 2 '*' '*' '*' cell '*' 0 0
                              ^
  [1]
  $ sh setup "pattern 0 0 2 1 '*' '*' any"
  life: bad.world:3:25: the pattern has too many squares: expected 2, found also "any"
  pattern 0 0 2 1 '*' '*' any
                          ^
  [1]
  $ sh setup "rle 0 0"
  life: bad.world:4:1: expected a run-length pattern such as "bo$2bo$3o!", found "end"
  end
  ^
  [1]
  $ sh setup 'rle 0 0 2o$2x!'
  life: bad.world:3:13: expected a digit, "b", "o", "$" or a last "!", found "x"
  rle 0 0 2o$2x!
              ^
  [1]
  $ sh setup 'rle 0 0 2o!o'
  life: bad.world:3:11: expected a digit, "b", "o", "$" or a last "!", found "!"
  rle 0 0 2o!o
            ^
  [1]
  $ sh setup 'rle 0 0 o0b!'
  life: bad.world:3:10: the count of this run is 0: leave the run out
  rle 0 0 o0b!
           ^
  [1]
  $ sh setup 'rle 0 0 2o$ 2o!'
  life: bad.world:3:13: expected a setup command or "end", found "2o!"
  rle 0 0 2o$ 2o!
              ^
  [1]

"random" and "rle" draw on the alphabet, so it must have something to give.

  $ sh alone "world 5 3 '.' 0 rules count end" "setup random 0 0 2 2 end"
  life: bad.world:2:14: "random" needs a symbol in the alphabet, and it has none
  setup random 0 0 2 2 end
               ^
  [1]
  $ sh alone "world 5 3 '.' 1 '*' rules count end" "setup rle 0 0 bo! end"
  life: bad.world:2:16: "o" writes symbol 2 of an alphabet that has 1
  setup rle 0 0 bo! end
                 ^
  [1]

ENDS

A block that is never closed is named with the line where it began.

  $ sh after alias "set on '*'" "rules count end"
  life: bad.world:4:1: expected "set" or "end", found "rules": the alias block that begins on line 2 is never closed
  rules count end
  ^
  [1]
  $ sh after "rules count" "state '.' to '*' if '*' may 3" "state '*' to '.' if end"
  life: bad.world:4:1: expected a condition or "end", found "state": the state statement that begins on line 3 is never closed
  state '*' to '.' if end
  ^
  [1]
  $ sh after "rules count" "state '.' to '*' if end" "setup end"
  life: bad.world:4:1: expected "state" or "end", found "setup": the rules block that begins on line 2 is never closed
  setup end
  ^
  [1]
  $ sh after "rules count end" setup "cell '*' 0 0" "" "; the end"
  life: bad.world:4:13: expected a setup command or "end", found the end of the file: the setup block that begins on line 3 is never closed
  cell '*' 0 0
              ^
  [1]
  $ sh after "rules count end" "alias end"
  life: bad.world:3:1: expected "setup" or nothing after the last "end", found "alias"
  alias end
  ^
  [1]
  $ sh after "rules count end" "setup end" "Have fun!"
  life: bad.world:4:1: expected nothing after the last "end", found "Have"
  Have fun!
  ^
  [1]

AT A TERMINAL

A script with an error changes nothing, and the question comes again.

  $ life
  LIFE.  TYPE HELP FOR DIRECTIONS.
  NUMBER OF ROWS,COLUMNS? 2,2
  ENTER THE LIVING CELLS AS ROW,COLUMN.  END WITH 0,0.
  ? 1,1
  ? 0,0
  RULE SCRIPT (RETURN FOR LIFE)? bad
  ?[...]
  Have fun!
  ^
  RULE SCRIPT (RETURN FOR LIFE)?
  GENERATION 0  POPULATION 1
  *.
  ..
  [...]
  EXTINCT AT GENERATION 1.
  ANOTHER GAME? no

WHAT ONLY ACA ACCEPTS, as HELP SCRIPTS lists it. Each message names the cause.

  $ for rest in "alias set count '#' end" "rules count state '.' to '#' if '#' may +3 end end" \
  >     "rules count end setup cell '#' -1 0 end" "rules count end setup rle 0 0 0bo end" \
  >     "rules count end setup cell '\\#' 0 0 end" "rules count end setup end Have fun"
  > do printf '%s\n' "world 3 3 '.' 2 '.' '#' $rest" | life --check 2>&1 | sed -n '1s/^[^ ]* [^ ]* //p'; done
  expected a name for the alias, found the keyword "count"
  expected a condition or "end", found "+3": numbers are digits alone, with spaces between them
  expected x, a column from 0, found "-1": numbers are digits alone, with spaces between them
  the count of this run is 0: leave the run out
  expected a quote or a backslash after the backslash, found "#"
  expected nothing after the last "end", found "Have"
