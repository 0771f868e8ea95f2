# Units of fixed size. Spoons, cups and pints are the US ones.
grams:
  mg: 0.001
  g: 1
  kg: 1000
  oz: 28.349523125
  lb: 453.59237
millilitres:
  ml: 1
  cl: 10
  dl: 100
  l: 1000
  tsp: 4.92892159375
  tbsp: 14.78676478125
  fl oz: 29.5735295625
  cup: 236.5882365
  pint: 473.176473
  quart: 946.352946
  gallon: 3785.411784
millimetres:
  mm: 1
  cm: 10
  inch: 25.4

# Spoons are in neither, as cooks use them with both.
systems:
  metric: [mg, g, kg, ml, cl, dl, l, mm, cm]
  us: [oz, lb, fl oz, cup, pint, quart, gallon, inch]
