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

# The odd positions are for measuring only.
1: ingredient:fish, !method:baked, [!equipment:oven]
3: ingredient:lobster, tag:few ingredients
5: ingredient:chicken, taste:spicy
7: taste:crispy, ingredient:chicken, [method:fried]
9: ingredient:meat, title:lasagna, nutrition:low-calorie
11: ingredient:beef, taste:spicy
13: ingredient:bread
15: title:garlic bread|+dish:bread, [ingredient:garlic], taste:cheesy
17: +dish:bread, nutrition:low-fat
19: ingredient:corn, nutrition:low-fat
21: ingredient:asparagus, !equipment:oven
23: +dish:salad, ingredient:vegetable, [nutrition:high-protein]
25: +dish:salad, !ingredient:kale
27: +dish:smoothie
29: ingredient:tomato, -dish:soup
31: title:cream puff|title:cream puffs, nutrition:low-calorie
33: +dish:ice cream, [+dish:dessert], !ingredient:fruit
35: +dish:drink, ingredient:chocolate
37: tag:easy, ingredient:cheese, +dish:pizza
39: ingredient:peach, title:cobbler|+dish:crumble, nutrition:healthy
41: ingredient:fruit|title:fruit salad, [+dish:salad]
43: title:banana bread, ingredient:nut
45: ingredient:lemon, +dish:cake
47: taste:savoury, +dish:pancake
49: +dish:soup, taste:sweet
51: +dish:main course, nutrition:high-protein, [cuisine:kenyan|cuisine:east african]
53: +dish:main course, -title:poutine, [cuisine:canadian]
55: nutrition:healthy, [cuisine:mexican]
57: ingredient:corn, tag:warm
59: ""
61: "[+dish:burger]"
63: +dish:pizza
65: +dish:cookie, nutrition:healthy
67: cuisine:caribbean, tag:for kids
69: "!allergen:gluten, title:dim sum, +dish:breakfast"
71: cuisine:chinese, +dish:dessert, ingredient:custard
73: tag:easy, +dish:stir-fry, ingredient:egg, ingredient:tomato
75: cuisine:korean, +dish:casserole|title:hot pot
77: taste:spicy, cuisine:korean, +dish:soup
79: cuisine:japanese, ingredient:seafood, +dish:noodles
81: cuisine:korean, !ingredient:kimchi
83: +diet:vegan, cuisine:asian
85: title:pho, !ingredient:meat
87: cuisine:german, +dish:snack
89: cuisine:french
91: cuisine:italian, +diet:vegan
93: cuisine:greek, !ingredient:cheese, !ingredient:tzatziki, !ingredient:garlic
95: +dish:pasta, !ingredient:tortellini
97: +dish:main course, ingredient:duck, cuisine:french
99: title:damper, [cuisine:australian]
101: +dish:snack
103: title:popsicle|+dish:ice cream, [tag:for kids]
105: tag:warm, +dish:drink, [+dish:dessert], [ingredient:spice], [season:october]
107: +dish:main course
109: ""
111: +dish:breakfast, tag:easy
113: +dish:main course, equipment:microwave
115: title:creme egg|title:chocolate creme eggs, [ingredient:chocolate], [tag:holiday]
117: +dish:dessert, !allergen:food coloring|!ingredient:food coloring, [tag:holiday]
119: tag:holiday, +dish:main course, !ingredient:cranberry sauce
121: tag:holiday, +dish:cookie, [method:baked]
123: cuisine:chinese, tag:holiday
125: title:jello shot|title:jello shots, [ingredient:sparkling wine]
127: +dish:cake, ingredient:cream, !equipment:oven
129: taste:sweet, [method:baked]
131: +dish:main course
133: +dish:snack, [nutrition:low-calorie]
135: ingredient:meat
137: ingredient:cured meat|ingredient:meat|ingredient:deli meat, [title:charcuterie board]
139: nutrition:healthy, +dish:snack
141: ""
143: ingredient:white rice|ingredient:rice, +dish:main course
145: cuisine:asian
147: ingredient:caviar, +dish:main course, [-title:canape]
149: ""
151: ingredient:leafy green, [tag:for kids]
153: ingredient:potato, [tag:for kids]
155: +dish:snack, method:fried, nutrition:healthy
157: +dish:snack
159: +dish:dessert
161: tag:warm, +dish:soup, +diet:vegan
163: title:dumpling, ingredient:meat
165: +diet:vegan, +dish:main course
167: +dish:breakfast, [+time:30]
169: +diet:vegan, [ingredient:steak]
171: taste:spicy, ingredient:seafood, -title:tom yum
173: "!allergen:milk, +dish:ice cream"
175: title:sushi, !ingredient:fish
177: +dish:sandwich, +diet:vegetarian
179: nutrition:low-calorie, +dish:dessert
181: title:mushy peas|ingredient:pea|ingredient:mushy peas
183: +dish:main course, [+diet:diabetic]
185: +diet:low-sodium
187: +diet:vegetarian
189: method:fried, +dish:noodles, ingredient:seafood
191: +dish:drink
193: +dish:drink, +diet:low-sodium
195: taste:spicy, ingredient:beef, [tag:party]
197: ingredient:beef, +dish:stew, ingredient:vegetable
199: title:kebab, !ingredient:meat
201: +dish:main course, tag:easy
203: ingredient:meat, +dish:pasta, [cuisine:american]
205: nutrition:healthy, ingredient:fruit, +dish:smoothie, nutrition:low-calorie
207: +diet:vegan, +dish:main course, !ingredient:seed
209: +dish:starter, equipment:grill
211: +dish:snack, ingredient:vegetable, [tag:for kids]
213: +dish:snack, ingredient:vegetable, nutrition:low-calorie, [nutrition:healthy]
215: title:pastry dough|title:pastry|+dish:dough or icing, [+dish:dessert], [method:baked]
217: ingredient:nut, title:brownie, +dish:dessert
219: taste:cheesy, +dish:dip, [+dish:starter]
221: +dish:main course
223: +dish:breakfast, ingredient:meat
225: +dish:breakfast, title:pie|+dish:savoury pie, ingredient:sausage
227: +dish:breakfast, !ingredient:egg, !ingredient:bacon, !ingredient:sausage
229: title:french toast, ingredient:fruit, +dish:breakfast
231: +diet:vegan, title:banana bread, +dish:breakfast, !allergen:peanut, !allergen:tree nut, !ingredient:chocolate
233: ingredient:fruit, +dish:drink, !taste:sweet|nutrition:low-sugar, [taste:spicy]
235: ingredient:coffee, [+dish:drink]
237: ingredient:vegetable, +dish:soup, ingredient:meat
239: "!allergen:cheese|!ingredient:cheese, ingredient:shrimp, +dish:soup, -title:chowder"
241: ingredient:chicken, +dish:main course, cuisine:greek
243: ingredient:cod, +dish:main course, -dish:soup, -dish:stew
245: ingredient:sweet potato|title:sweet potato fries, [title:fries], nutrition:healthy
247: "!allergen:peanut, !allergen:tree nut, method:braised, ingredient:pork, +dish:main course"
249: title:marinade|+dish:sauce, [ingredient:steak|ingredient:ribeye|ingredient:rib eye]
