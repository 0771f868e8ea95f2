ingredients: Ingredients
steps: Steps
contents: the contents of {vessel}
holding: with {foods}
contained: in {container}
at_hand: The kitchen already has this.
missing: "This cannot be made from the kitchen. It would take:"
unknown_goal: The network has no way to make this.
success: "Chance of success: {rate:.3g}"
unproven: The search stopped early, so a likelier tree may exist.
unrated: "No success rate for {motions}; counted as 1."

paired: "{overlap:.2f}  {generated} / {written} ({dish})"
unpaired: "      {generated}: no written recipe of its type to pair it with"
pairs: "Paired {paired} of {total}; mean overlap of ingredients {overlap:.2f}."
too_few: "{question}: needs two ratings of each kind of recipe."
means: >-
  {question}: generated {a.mean:.2f} ± {a.deviation:.2f} (n={a.size}),
  written {b.mean:.2f} ± {b.deviation:.2f} (n={b.size}).
no_spread: The ratings do not vary, so they cannot be tested.
tested: >-
  t-test p={test.p:.3f}; TOST p={test.tost_p:.3f}, bounds ±{test.bound:.2f},
  interval [{test.interval[0]:.2f}, {test.interval[1]:.2f}].
equivalent: Equivalent.
different: Different.
undecided: Shown to be neither different nor equivalent.

added: "Added {new} new units of {read} read; {total} in all, in {folder}."
unsound: "{title} does not parse well; unused lines: {lines}; results that nothing takes: {ends}."
