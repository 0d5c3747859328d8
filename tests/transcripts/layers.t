The shape of the program, as help/DESIGN.md describes it.

  $ sh "$TESTS/layers.sh" "$TESTS/.."

The check finds each kind of fault in a small program that has them all.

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
