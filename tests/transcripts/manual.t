The manual keeps in step with the program. `life --help` is written by the table of options, and
tests/unit/manual.c holds HELP COMMANDS against the table of commands. So the other pages are held
against those two.

  $ cp "$TESTS/../help/life.6" . && life --help >usage && life help commands >commands

The options, with their letters, are the same in the usage, in HELP OPTIONS and in the man page.

  $ sed -n '/^ *-/p;/^Also:/p' usage | sed 's/\(-[a-z]\), /\1,/g' | tr ' ' '\n' | grep -e '--' | sort >options
  $ grep -e seed -e size options
  --seed
  -s,--size
  $ life help options | sed -n 's/^  \(-[a-z],\)\{0,1\} \{0,1\}\(--[a-z]*\).*/\1\2/p' | sort | diff options -
  $ sed -n -e 's/^\.It Fl \([a-z]\) , Fl \(-[a-z]*\).*/-\1,-\2/p' -e 's/^\.It Fl \(-[a-z]*\).*/-\1/p' life.6 |
  > sort | diff options -

So are the commands in HELP COMMANDS and in the man page, and each has help of its own.

  $ sed -n 's/^  \([A-Z][A-Z]*\).*/\1/p' commands >names; grep -x -e CONT -e BYE names
  CONT
  BYE
  $ ls "$TESTS/../help/commands" | sed 's/\.HLP$//' >pages; sort names | diff pages -
  $ sed -n 's/^\.It Ic \([A-Z]*\).*/\1/p' life.6 | diff names -
  $ for name in $(cat names); do life help "$name" | sed -n '1s/^  \([A-Z]*\).*/\1/p'; done | diff names -

HELP COMMANDS has each command in the words that start its page.

  $ for name in $(cat names); do life help "$name" | sed '/^$/,$d'; done >openings
  $ grep '^  ' commands | diff openings -

The examples on the commands' pages work, on a board that holds a glider.

  $ for name in $(cat names); do
  >   { echo 22,72; echo PUT glider 3,3; sed -n 's/^  ? //p' "$TESTS/../help/commands/$name.HLP"; echo BYE; } |
  >   life -q --seed 1 >out || echo "$name"
  > done

HELP takes a whole name first, and then the start of one, topics before commands.

  $ for name in list lists rule s sh glider end; do life help $name 2>&1 | sed 's/^ *//;s/  .*//;q'; done
  LIST
  LISTS - Coordinate lists, typed, piped or in a file
  RULE [rule]
  SCRIPTS - Writing rule scripts
  SHOW
  glider - A shipped pattern
  life: the topic "end" is ambiguous: it may be ENDINGS or ENDLESS

An option's name or a key word finds its page too.

  $ for word in gif --ascii period braille xyzzy; do life help -- $word 2>&1 | sed 's/ - .*//;q'; done
  PRINTOUTS
  WATCH
  CENSUS
  WATCH
  life: unknown topic "xyzzy". HELP * lists them

So do the words that a newcomer tries first.

  $ for word in open load saving macrocell edit; do life help $word | sed 's/ - .*//;q'; done | uniq
  FILES
  COMMANDS

The option may be written as on the command line, whether or not it takes a value.

  $ for option in --each --memory; do life help $option | sed 's/ - .*//;q'; done
  IDENTIFY
  LIMITS

The first screen of the directions has the laws, how to play, and WATCH.

  $ life help | head -n 23 | grep -c -e '^  BIRTH' -e '^  DEATH' -e '^TO START' -e 'TYPE WATCH'
  4

The directions and the man page name every topic.

  $ life help '*' | sed -n 's/^  \([A-Z][A-Z]*\) .*/\1/p' | sort >topics; grep -x LIFE topics
  LIFE
  $ { echo LIFE; life help | sed -n '/^FOR MORE/,$s/^  .*://p' | tr -s ' ' '\n'; } | grep . | sort | diff topics -
  $ sed -n -e '/^Its topics are/,/^\.Pp/s/^\.Cm //p' life.6 | tr -cs 'a-z' '\n' | tr a-z A-Z | sort | diff topics -

Every topic that the manual points to is there.

  $ cat "$TESTS"/../help/*.HLP "$TESTS"/../help/commands/*.HLP | tr '\n' ' ' | sed 's/[Ss]ee  *HELP  */@@/g' |
  > tr -cs '@A-Z' '\n' | sed -n 's/^@@//p' | sort -u | comm -23 - topics

All of it is plain ASCII within 72 columns, and the usage fits one screen.

  $ for name in $(cat topics names); do life help "$name"; done >all; life --list >>all
  $ grep -n -e '.\{73\}' -e '[^ -~]' all
  [1]
  $ grep -c '.\{80\}' usage; sed -n '24,$p' usage
  0

The usage and the man page have the same examples, and they run.

  $ sed -n 's/^  \(life [^h].*\)/\1/p' usage >examples; sed -n 's/^\.Dl //p' life.6 | diff examples -
  $ while read -r example; do $example --seed 1 >out || echo failed; tail -n 1 out; done <examples
  STABLE AT GENERATION [...]
  [...] AT GENERATION [...]
  SETTLED AT GENERATION 1103: 19 STAYING, 6 LEAVING.
