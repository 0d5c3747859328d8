The two scripts that .ci/run holds the source to. Here they are tried on small made-up programs.

tests/layers.sh finds each kind of fault in a program that has them all.

  $ mkdir -p help rules/base rules/board rules/engine rules/game rules/stray
  > includes() { file=$1; shift; printf '#include "%s"\n' "$@" >"$file"; }
  > includes life.c rules/game/a.h
  > includes rules/game/a.c rules/game/a.h rules/game/b.h
  > includes rules/game/b.h rules/game/c.h
  > includes rules/game/c.c rules/game/a.h
  > includes rules/game/d.c rules/engine/open.h
  > includes rules/engine/open.h rules/board/storage.h
  > includes rules/game/e.c rules/board/plane.h
  > includes rules/base/up.c rules/game/a.h
  > echo 'home = getenv("HOME");' >rules/board/home.c
  > echo >rules/stray/lost.c
  $ sh "$TESTS/layers.sh" .
  rules/base/up.c: includes rules/game/a.h, which is not below it
  rules/board/home.c:1: does what only the console may
  rules/stray/lost.c: is in no layer
  rules/game/a.c: is in a circle of includes
  rules/game/b.h: is in a circle of includes
  rules/game/c.c: is in a circle of includes
  rules/game/d.c: sees how a board is stored
  rules/game/e.c: sees the tree of the plane
  [1]

tests/messages.sh finds the messages that stand only in prose or in comments, or nowhere.

  $ mkdir -p small/rules small/help/console small/tests/transcripts small/tests/terminal; cd small
  > echo >life.c; for name in transcript example terminal limits prose help comment; do
  >     echo " fail(at, \"in the $name\");"
  > done >rules/old.c
  > printf 'return fail(at, "no %s test"\n" has %%d of these");\n' such >rules/new.c
  > printf '%s\n' 'In the prose.' '  $ life' '  IN THE TRANSCRIPT' 'In the prose.' >tests/transcripts/a.t
  > printf '%s\n' '  In the help.' '  $ life' '  in the example' '' 'In the help.' >help/A.HLP
  > printf '%s\n' '// in the comment' 'await("in the "' '  "terminal");' >tests/terminal/a.c
  > printf '%s\n' '# in the comment' "expect 1 'in the limits'" >tests/limits.sh
  > printf '%s\n' '```' '$ life' '```' 'In the help.' >README.md
  > sh "$TESTS/messages.sh"
  rules/new.c: no such test has
  rules/old.c: in the comment
  rules/old.c: in the help
  rules/old.c: in the prose
  [1]
