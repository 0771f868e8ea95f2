<RECIPES>
<RECIPE><TI>Leek Purée</TI><IN>2 leeks, sliced</IN><IN>1 tbsp butter</IN><IN>500 ml stock</IN>
<PR><STEP>Soften the leeks in the butter.</STEP><STEP>Add the stock, simmer and blend.</STEP></PR></RECIPE>
<RECIPE><TI>Broken</TI><IN>1 egg</RECIPE>
<RECIPE><TI>Bread & Butter</TI><IN>bread</IN><PR>Butter it.</PR></RECIPE>
</RECIPES>
