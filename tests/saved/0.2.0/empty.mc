[M2] (life 0.2.0)
#R B3/S23:T9,7
