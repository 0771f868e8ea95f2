unknown: >-
  I don't know how to store food, how long it keeps or whether it is still safe to eat. Go by the
  label or your food safety authority's advice, and if in doubt, don't eat it.
