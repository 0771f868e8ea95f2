# The terms that each Recipe-MPR request should give, by its position in queries.json (from 0).
# Model-labelled, before the reader's output for the request was seen. "a|b" accepts either term.
# A term in brackets is defensible but not needed: it counts neither as right nor as wrong.
0: tag:warm, ingredient:oyster
2: ingredient:shrimp, +dish:pasta, !taste:spicy
4: ingredient:beef, -dish:stew
6: ingredient:lamb
8: method:grilled, ingredient:meat, !ingredient:seafood
10: title:meatball|ingredient:meatball, +time:30
12: ingredient:ground pork, ingredient:beef|ingredient:ground beef
14: +dish:noodles, !cuisine:italian
16: cuisine:european, +dish:sweet pastry|ingredient:pastry|title:pastry
18: ingredient:rice|+dish:rice dish
20: +dish:dessert, ingredient:brown rice
22: ingredient:brussels sprout
24: ingredient:cauliflower
26: ingredient:cucumber, method:no-cook
28: ingredient:green bell pepper|ingredient:green pepper, ingredient:meat
30: taste:creamy, +dish:pasta
32: ingredient:milk, [tag:cold], [+dish:dessert]
34: taste:cheesy, +dish:dip, +dish:snack
36: +dish:dessert, taste:creamy
38: ingredient:berry, +dish:jam or pickle|title:jam
40: ingredient:tropical fruit, +dish:drink, [cuisine:hawaiian]
42: ingredient:fruit, +dish:smoothie, !ingredient:dairy
44: cuisine:french, ingredient:fruit, +dish:sweet pie|title:tart, !ingredient:raspberry
46: +dish:main course, taste:spicy
48: +dish:snack, taste:sweet, [+dish:candy]
50: +dish:dessert, [cuisine:egyptian]
52: title:poutine, ingredient:meat
54: nutrition:healthy, cuisine:mexican
56: title:kebab
58: title:chili, !taste:spicy
60: title:banana split, +dish:ice cream, [+dish:dessert], tag:for kids
62: +diet:vegan, title:poke
64: title:chili, +diet:vegan, !ingredient:bean
66: ingredient:lemon, +dish:drink, [season:july]
68: +dish:dessert, ingredient:dulce de leche, [season:july], [tag:cold]
70: taste:sweet, title:dim sum
72: cuisine:asian, !ingredient:beef
74: taste:savoury, cuisine:chinese, [tag:holiday]
76: +diet:halal, +dish:stir-fry, cuisine:chinese
78: +diet:vegan, cuisine:japanese, +dish:dessert
80: +diet:vegan, title:sushi
82: cuisine:korean, ingredient:seafood
84: cuisine:indian, [+dish:dip]
86: ingredient:kielbasa|ingredient:polish sausage, ingredient:sauerkraut
88: cuisine:italian, +dish:snack
90: cuisine:spanish, !ingredient:seafood
92: nutrition:low-calorie, title:fish and chips
94: cuisine:italian, !ingredient:cheese
96: cuisine:french, +dish:starter, ingredient:wine
98: +dish:pizza, ingredient:baguette
100: +dish:drink, ingredient:chocolate, [ingredient:cinnamon], [tag:warm]
102: +dish:dessert, tag:holiday
104: +dish:cocktail
106: ingredient:vegetable, [season:january]
108: +time:30, [+dish:breakfast]
110: ""
112: +dish:main course, [cuisine:european]
114: +dish:sandwich
116: title:macaron, [tag:holiday]
118: ingredient:chocolate, +dish:dessert, [ingredient:candy], [tag:holiday]
120: tag:holiday, +dish:snack, [tag:for kids]
122: +dish:casserole|title:hotpot, cuisine:chinese, [tag:holiday]
124: +dish:cookie, [method:baked]
126: +dish:snack, tag:party
128: +dish:cake, [tag:party]
130: +dish:drink|+dish:cocktail, [tag:party]
132: "[nutrition:low-fat]"
134: nutrition:healthy, +dish:snack
136: title:s'more
138: method:grilled, ingredient:rib|ingredient:pork rib, ingredient:hot sauce|ingredient:tabasco
140: "[!ingredient:leafy green]"
142: tag:easy
144: "[+dish:main course]"
146: ingredient:seafood
148: +dish:pasta
150: ingredient:avocado, [tag:for kids]
152: taste:sweet, title:milkshake|+dish:smoothie, tag:for kids
154: nutrition:healthy, +dish:main course
156: +diet:vegan, +dish:noodles
158: ingredient:seafood, +dish:soup
160: nutrition:healthy, +dish:main course
162: nutrition:healthy
164: +diet:kosher, ingredient:meat, [tag:holiday]
166: title:cheesecake, +diet:keto
168: +dish:main course, nutrition:high-protein
170: ingredient:nut, +dish:ice cream, [ingredient:white chocolate], [ingredient:macadamia], [ingredient:peanut butter]
172: taste:spicy, +dish:soup, ingredient:chicken
174: +dish:snack, !allergen:soy
176: +dish:snack, !ingredient:peanut
178: +diet:diabetic, +dish:cookie
180: method:roasted, ingredient:vegetable
182: +dish:salad, [nutrition:healthy]
184: +dish:main course, +diet:low-sodium
186: tag:easy, +dish:main course, nutrition:low-calorie
188: ingredient:rib|ingredient:pork rib, !equipment:grill
190: ingredient:bitter melon, cuisine:chinese
192: method:fried, ingredient:seafood
194: "[nutrition:high-protein]"
196: +dish:salad
198: ingredient:milk, method:baked
200: +diet:vegan, +dish:pasta
202: ingredient:chicken, +dish:main course, nutrition:low-calorie
204: +dish:main course, [tag:party], [tag:for kids]
206: ingredient:beef, +dish:soup, -dish:stew, [season:january]
208: +dish:main course
210: +dish:snack, [season:july]
212: taste:sweet, taste:spicy, +dish:snack
214: +dish:dessert, title:brownie, [title:fudge], nutrition:low-calorie
216: ingredient:apple, ingredient:blueberry, +dish:sweet pie, [+dish:dessert]
218: title:nacho
220: tag:holiday, +dish:snack, tag:party
222: "!allergen:milk, title:nacho, +dish:starter"
224: +dish:breakfast, ingredient:seafood, !allergen:milk, equipment:grill
226: ingredient:bacon, +dish:breakfast
228: +diet:vegan, +diet:low-cholesterol, [ingredient:egg]
230: cuisine:asian, ingredient:vegetable, +dish:breakfast
232: title:long island iced tea, [+dish:drink], !taste:sweet, ingredient:alcohol
234: +dish:drink
236: tag:warm, tag:for kids
238: nutrition:healthy, +dish:soup
240: ingredient:meat, +dish:stew, equipment:stove, [method:slow-cooked]
242: ingredient:scallop, +dish:main course, ingredient:bacon
244: +time:30, title:fried rice, +dish:side, ingredient:seafood
246: ingredient:egg, +dish:snack, [tag:party]
248: +dish:side, taste:spicy
