names: gout, low-purine
includes: [offal, shellfish, beer, spirits]
foods: >-
  anchovy, sardine, pilchard, herring, kipper, mackerel, caviar, roe, venison, pheasant, partridge,
  grouse, hare, boar, marmite, vegemite, bovril, yeast|meat|beef extract, demi glace,
  chicken|beef|veal|lamb|pork|turkey|duck|meat|bone|fish|ham stock|broth|bouillon|consomme|base
dishes: gravy
harmless: gravy boat, eggplant|aubergine caviar, gravy browning|beef
free: vegan, vegetarian, plant based, mock
