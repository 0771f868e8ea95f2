names: alcohol, alcohol-free
includes: [beer, spirits]
foods: >-
  alcohol, wine, champagne, prosecco, cava, sherry, port, madeira, marsala, vermouth, sake, mirin,
  shaoxing, mead, hard cider, liqueur, liquor, bitters, angostura, amaretto, amaro, aperol, campari,
  cointreau, curacao, triple sec, grand marnier, kahlua, baileys, frangelico, chartreuse,
  benedictine, drambuie, galliano, limoncello, sambuca, pernod, pastis, lillet, chambord, schnapps,
  chardonnay, sauvignon, riesling, merlot, pinot, zinfandel, chianti, sauternes,
  creme de cassis|menthe|cacao, advocaat, cynar, falernum, fernet, irish cream, jagermeister, pimm,
  pimms, sabayon, zabaglione
harmless: >-
  wine|sherry|champagne|chardonnay|port|sauvignon|merlot|zinfandel vinegar|vinaigrette,
  sherry|champagne wine vinegar, wine glass|bottle|cork, champagne glass|flute|coupe|grape|mango,
  port salut, oyster|clam|pot|cooking|their|mussel liquor, for the sake, sake of,
  sherry|champagne or red|white|rice wine, madeira cake,
  sherry|champagne or cider|balsamic|rice vinegar
free: alcohol free, non alcoholic, nonalcoholic, dealcoholized, zero proof
covers:
  liquor: oyster, clam, mussel
