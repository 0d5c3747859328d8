RLE inside other text: messages, mails and Markdown. `sh copy` prints what is saved of it, on one line.

  $ cat copy
  life --at 0 -o - "$@" 2>&1 | grep -v ^STOPPED | paste -s -d ' ' -

What stands before the header and after the "!" is comment, even if it starts as a command or a
script does.

  $ for opening in 'I found this:' '2024-01-05, Bob wrote:' 'Help me with this, please' 'World record!' '***'; do
  >     printf '%s\n\nx = 3, y = 1, rule = B36/S23\n3o!\nRegards\n' "$opening" | sh copy
  > done
  #C I found this: x = 3, y = 1, rule = B36/S23 3o! Regards
  #C 2024-01-05, Bob wrote: x = 3, y = 1, rule = B36/S23 3o! Regards
  #C Help me with this, please x = 3, y = 1, rule = B36/S23 3o! Regards
  #C World record! x = 3, y = 1, rule = B36/S23 3o! Regards
  #C *** x = 3, y = 1, rule = B36/S23 3o! Regards
  $ printf 'Try `x = 2, y = 2, rule = B36/S23 2o$o!` and see\n' | sh copy
  #C Try x = 2, y = 2, rule = B36/S23 2o$o! and see
  $ printf 'At x = 3, y = 4 there is a block.\nHere: x = 2, y = 2\n2o$2o!\n' | sh copy
  #C At x = 3, y = 4 there is a block. #C Here: x = 2, y = 2, rule = B3/S23 2o$2o!

  $ for opening in 'Put this in Golly' 'Save this as a.rle' 'Old pattern from 1995' 'Step 1: paste this' \
  >     'Random soup gave this' 'Edge shooter' 'Rule B2/S has this' 'bob!'; do
  >     printf '%s\nx = 3, y = 1, rule = B36/S23\n3o!\n' "$opening" | sh copy | sed "s,#C $opening ,,"
  > done | uniq
  x = 3, y = 1, rule = B36/S23 3o!
  $ printf '#C see x = 3, y = 3 for more\n3o!\n' | sh copy
  #C see x = 3, y = 3 for more x = 3, y = 1, rule = B3/S23 3o!
  $ printf '> x = 3, y = 2\n> 3o$o\n\nwow!\n' | sh copy
  life: <stdin>:4:1: expected runs of cells, or "!" before prose, found "wow!"

Quoting marks, backticks and Markdown's backslashes are no part of it.

  $ for text in '> #N Two\n> x = 2, y = 2\n> 2o$\n> o!' '>> ```\n>> #N Two\n>> x = 2, y = 2\n>> 2o$o!\n>> ```' \
  >     '#N Two\n`x = 2, y = 2`\n`2o$o!`' '#N Two\nx = 2, y = 2\n2o\\$o\\!' '#N Two\n`2o\\$o!`'; do
  >     printf '%b\n' "$text" | sh copy
  > done | uniq
  #N Two x = 2, y = 2, rule = B3/S23 2o$o!
  $ printf '2,2\n> x = 2, y = 2\n> 2o\\$o!\nLIST\nBYE\n' | life
  1,1 1,2 2,1

A list that pastes a pattern stays a list, and a script that quotes one stays a script.

  $ printf 'My game\nx = 2, y = 1\n2o!\n1,1\n0,0\n' | life -q --at 0
  life: <stdin>:1:1: warning: skipped "My game" as a title
  GENERATION 0  POPULATION 3
  STOPPED AT GENERATION 0.
  $ for command in 'OLD gosper gun' 'RULE Day & Night' 'EDGE wrap' 'SET every 2' 'PUT block 1,1'; do
  >     printf '%s\nx = 2, y = 1\n2o!\n' "$command" | sh copy -s 30,50 | grep -c "#C $command"
  > done | uniq
  0
  $ printf "world 2 2 '.' 2 '.' '*' ; x = 1, y = 1 o!\nrules count end\n" | life -q --at 0
  GENERATION 0  POPULATION 0
  STOPPED AT GENERATION 0.


LIFEVIEWER

A script that places counters is refused, wherever it stands.

  $ printf 'x = 1, y = 1\nb!\n#C [[ RLE seed 3o! ]]\n#C [[ PASTE seed 4 4 ]]\n' | life
  life: <stdin>:4:7: this LifeViewer script places counters, which is not supported: copy the whole pattern out of LifeViewer
  [1]
  $ for text in '#C [[ ZOOM 4\n#C RANDOMIZE ]]\no!' 'x = 1, y = 1 o! [[ PASTE 3o! ]]' '3,3\n#C [[ PASTE 3o! ]]\no!'; do
  >     printf '%b\n' "$text" | life 2>&1 | cut -d ' ' -f 2-5
  > done
  <stdin>:2:4: this LifeViewer script
  <stdin>:1:20: this LifeViewer script
  <stdin>:2:7: this LifeViewer script

Other scripts, labels and prose are comments.

  $ printf '#C Paste it. [[ LABEL 0 0 4 "now PASTE it" PASTEMODE OR ]] PASTE\no!\n' | life --check

What we save is the whole board, so its script places nothing, and an earlier save opens.

  $ printf '![[ PASTE 3o! ]]\nOO\n' | sh copy
  #C [[ (PASTE) 3o! ]] x = 2, y = 1, rule = B3/S23 2o!
  $ printf '#C [[ PASTE 3o! ]]\n#C Saved at generation 4\nx = 1, y = 1\no!\n' | life --check
