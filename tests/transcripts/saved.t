The files that 0.2.0 saved, in each format. Those of 0.1.0, which had no endless plane, are opened in
saving.t. They must always open whole. Never write them anew: add others beside them.

The bounded game is a 7,9 torus under HighLife with the cells 1,2 2,3 3,1:3,3 6,8:7,9. The endless
one has -3,-20:-3,-18 as well.

  $ cat open
  printf '%s\n' "OLD $TESTS/saved/0.2.0/$1" RULE LIST BYE | life -i 2>&1 | grep -e '^SIZE' -e '^THE LAWS' -e '^-*[0-9]'
  life "$TESTS/saved/0.2.0/$1" -g 0 -o - 2>/dev/null | grep '^#N'
  $ for name in bounded.rle bounded.mc bounded.world bounded.txt; do sh open $name; done | sort | uniq -c | sed 's/^ *//'
  4 #N Two things
  4 1,2 2,3 3,1 3,2 3,3 6,8 6,9 7,8 7,9
  4 SIZE 7,9  POPULATION 9  EDGE WRAP.
  4 THE LAWS ARE NOW "B36/S23".
  $ for name in endless.rle endless.mc; do sh open $name; done | sort | uniq -c | sed 's/^ *//'
  2 #N Two things
  2 -3,-20 -3,-19 -3,-18 1,2 2,3 3,1 3,2 3,3 6,8 6,9 7,8 7,9
  2 SIZE 7,9  POPULATION 12  EDGE ENDLESS.
  2 THE LAWS ARE NOW "B36/S23".

These two widen the board to hold every counter: by 4 rows above, and 21 columns on the left.

  $ for name in endless.world endless.txt; do sh open $name; done | sort | uniq -c | sed 's/^ *//'
  2 #N Two things
  2 1,1 1,2 1,3 5,23 6,24 7,22 7,23 7,24 10,29 10,30 11,29 11,30
  2 SIZE 11,30  POPULATION 12  EDGE ENDLESS.
  2 THE LAWS ARE NOW "B36/S23".

And these hold the counters alone.

  $ for name in bounded.cells bounded.lif endless.cells endless.lif; do
  >     life "$TESTS/saved/0.2.0/$name" -g 0 -o - 2>/dev/null | xargs
  > done | uniq
  #N Two things x = 9, y = 7, rule = B3/S23 bo$2bo$3o3$7b2o$7b2o!
  #N Two things x = 30, y = 11, rule = B3/S23 3o4$22bo$23bo$21b3o3$28b2o$28b2o!

0.1.0 saved this one, under B0 as it is written, with no suffix. It is not taken for Golly's.

  $ printf '%s\n' "OLD $TESTS/saved/filling.rle" BYE | life -i 2>&1 | grep ^SIZE
  SIZE 22,72  POPULATION 4  EDGE DEAD.

Later ones have the same bounded game: with the edge stop, which has no suffix; in the formats
that keep the laws in a comment; and under B03/S23 as it is written.

  $ sed s/0.2.0/0.3.0/ open | sed 1q >newer
  $ for name in stop.rle stop.mc; do sh newer $name | xargs; done | uniq
  SIZE 7,9 POPULATION 9 EDGE STOP. THE LAWS ARE NOW B36/S23. 1,2 2,3 3,1 3,2 3,3 6,8 6,9 7,8 7,9
  $ sh newer filling.rle | xargs
  SIZE 7,9 POPULATION 9 EDGE DEAD. THE LAWS ARE NOW B03/S23. 1,2 2,3 3,1 3,2 3,3 6,8 6,9 7,8 7,9
  $ for name in laws.cells laws.lif filling.cells; do
  >     life "$TESTS/saved/0.3.0/$name" -g 0 -o - 2>/dev/null | grep -v '^#' | xargs
  > done | uniq
  x = 9, y = 7, rule = B36/S23 bo$2bo$3o3$7b2o$7b2o!
  x = 9, y = 7, rule = B03/S23:P9,7 bo$2bo$3o3$7b2o$7b2o!

And this one carries its rule, under which counters move east round a torus.

  $ life "$TESTS/saved/0.3.0/inline.rle" --through 2 --across 3
  0       1       2
  ..*.*.  ...*.*  *...*.

  STOPPED AT GENERATION 2.

Wide laws: Bosco on its torus, and a forest whose trees grow by chance.

  $ for name in range.rle range.mc range.txt; do life "$TESTS/saved/0.3.0/$name" -q | tail -n 1; done | uniq
  STABLE AT GENERATION 166: SAME AS GENERATION 0, PERIOD 166.
  $ life "$TESTS/saved/0.3.0/chance.world" --seed 1 --at 50 -q >saved; life forest-fire --seed 1 --at 50 -q | cmp - saved

No release may change the throws that a seed gives.

  $ cat saved
  GENERATION 50  POPULATION 463
  STOPPED AT GENERATION 50.


EVERY OTHER KIND OF GAME, in each format that could hold it. `later` plays the files of one name to
generation 3, and counts those that give each picture. These pictures are what 0.2.0 itself made of
them: first with each edge, and then with each kind of laws.

  $ cat later
  for name; do
      for file in "$TESTS/saved/$folder/$name".*; do
          echo "$name $(life "$file" --seed 1 --at 3 --view 1,1:7,9 2>/dev/null | sed '1d;$d' | paste -s -d ' ' -)"
      done | uniq -c | sed 's/^ *//'
  done
  $ folder=0.2.0 sh later stop dead klein cross shifted sphere tube
  4 stop ......... ......... ......... ...*..... ....**... ...**.... .........
  4 dead ..*...... .*....... .*....... .*....... ...*..... ......... .........
  2 klein .*.*..... ...*..... .*.*..... .**...... ......... .......*. .....*..*
  2 cross .*.*..... ...*..... *.**..... ***...... .......** .......** .....*..*
  2 shifted .*.*..... ...*..... .*.*..... .**...... ......... ........* .*.....*.
  2 sphere ..**... **.*... .***... ***.... .....*. ....*.. .......
  2 tube ......... .*....... ..**..... .**...... ......... ......... ........*
  $ folder=0.2.0 sh later fading wire history table tree filling script ant empty sheet
  4 fading a.....*.. a.a**..a. .b.***.*b ...b..**. *..***.** *a..*aa.. .b.**a***
  4 wire ......... ####~@### ......... ......... ......... ......... .........
  2 history ......... ......... ...a..e.. ..a*ca... ..aa*b... ...**.... .........
  3 table *a*.*...a *.****..* a*a**a*a* ***.a*.** *.***a.a* **..***** ***aa**aa
  3 tree ......... .......** .......** .*......* ..*...... ***...... .........
  4 filling **..**..* *.*.**..* *.*.**..* **..**..* .*.***..* **.****.. .*.***..*
  1 script .-.....-- .--....-- ---....-- ---....*- ---.....* ---....-- ***....--
  2 ant ......... ......... ......... ...##.... ...<#.... ......... .........
  6 empty ......... ......... ......... ......... ......... ......... .........
  1 sheet .*......* *.*.....* ...*..... .**...... ......... ......... .........

These are new since then: a range with three states, a range on the plane, and a shipped script with
chance. The pictures are those of the games that were saved.

  $ folder=0.3.0 sh later ranges far epidemic
  3 ranges .****.*.. .*.***a*. ...**.**a .******** ..a.**.*. *aa.***.. *.a..**..
  3 far *.**..... ...**.... *.**..... ***...... .*....... .......** .......**
  2 epidemic o.o...... .oo...... ..o....o. o........ o..o...o. ..oo...oo o.....oo.

The game on the plane is also in the two formats that keep no place.

  $ for name in far.rle loose.cells loose.lif; do life "$TESTS/saved/0.3.0/$name" -e endless --at 3 -q | sed 1q; done | uniq
  GENERATION 3  POPULATION 24
