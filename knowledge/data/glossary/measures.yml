dash: A dash is one quick shake of the bottle, about 1/8 teaspoon.
handful: A handful is what one hand holds loosely, about half a cup.
jigger: A jigger is a bar measure of about 45 ml (1 1/2 fl oz).
knob: A knob is a rounded lump of about 1 to 2 tablespoons.
pinch: A pinch is what thumb and forefinger hold, about 1/16 teaspoon.
splash: A splash is a short pour, about 1 to 2 teaspoons.
