The program that starts each test: tests/isolate/isolate.c.

It has the status of its command.

  $ isolate 60 sh -c 'exit 3'
  [3]

A signal that the caller ignores has its usual effect again.

  $ trap '' HUP; isolate 60 sh -c 'kill -HUP $$; echo survived'; kill -l $?
  HUP

A command that hangs is ended, with all that it has started, even if they ignore the request. Were
one of them left, `cat` would wait for it.

  $ { isolate 1 sh -c 'trap "" TERM; sleep 9999 & sleep 9999' 2>&1; echo $?; } | cat
  timed out after 1 s
  124

Nor does a command that ends leave anything behind.

  $ isolate 60 sh -c 'sleep 9999 & echo done' | cat
  done
