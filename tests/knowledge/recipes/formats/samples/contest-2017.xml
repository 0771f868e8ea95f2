<?xml version="1.0"?>
<recipes>
  <recipe>
    <title>Leek Purée</title>
    <ingredients>
      <ingredient quantity="2" unit="blsp" food="leek">2 leeks, sliced</ingredient>
      <ingredient quantity="1" unit="tbsp" food="butter"/>
      <ingredient ingredient="">500 ml stock</ingredient>
    </ingredients>
    <preparation>
      <step>Soften the leeks in the butter.</step>
      <step>Add the stock, simmer and blend.}}</step>
    </preparation>
  </recipe>
</recipes>
