--check warns of a statement that can never hold. tests/unit/reasons.c compares that with a search of
every neighbourhood.

  $ cat unreachable.world
  world 9 9 '.' 2 '.' '*'
  rules count
    state '.' to '*' if '*' may 2 3 end
    state '.' to '.' if '*' may 3 end
    state '.' to '*' if '*' may 3 4 end
    state '*' to '.' if '*' may 5 '.' may 5 end
    state '*' to '.' if '*' nomay 2 end
    state '*' to '*' if '.' may 6 end
    state '*' to '.' if end
  end
  $ life --check unreachable.world
  life: unreachable.world:4:3: warning: this statement can never hold: earlier statements take all its cases
    state '.' to '.' if '*' may 3 end
    ^
  life: unreachable.world:6:3: warning: this statement can never hold: no eight neighbours meet its conditions
    state '*' to '.' if '*' may 5 '.' may 5 end
    ^
  life: unreachable.world:9:3: warning: this statement can never hold: earlier statements take all its cases
    state '*' to '.' if end
    ^

Play does not look for them, and no shipped script has one.

  $ life unreachable.world -q
  GENERATION 0  POPULATION 0
  EXTINCT AT GENERATION 0.
  $ for script in "$TESTS"/../rules/*.world; do life --check "$script"; done
