# The rating sheet. Its questions ask what those of the FOON paper's Fig. 4 ask.

# A rating's weight is the product of the weights of the rater's three answers. The paper gives
# no figures; `ladle foon score --weights` replaces these.
baseline:
  q1:
    question: "How well do you cook? 1 never have, 2 beginner, 3 capable, 4 advanced, 5 trained"
    weights: [1, 2, 3, 4, 5]
  q2:
    question: "Where do your recipes come from? 1 family or friends, 2 the web, 3 books, 4 I use none"
    weights: [1, 1, 1, 1]
  q3:
    question: "Have you cooked this dish? 1 just so, 2 with less in it, 3 with more in it, 4 no"
    weights: [2, 1.5, 1.5, 1]

scale: "1 to 10, or blank"
rated:
  q4: Is the recipe right as a whole?
  q5: Is the order of the steps right?
  q6: Is every step right?
  q7: Does every step say enough to do it?
  q8: Are obvious steps left out?
  q9: How sure are you that you could cook it from these steps?
  q10: Are the steps easy to understand?
