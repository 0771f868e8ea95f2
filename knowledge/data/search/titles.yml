# Words that a title may have or lack and still name the same dish.
small_words: [a, an, the, and, n, of, with, in, "on", al, alla, la, au, de, i, ii, iii, iv]
