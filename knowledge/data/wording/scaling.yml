out_of_range: I cannot scale a recipe by {factor}; choose a factor from 0.01 to 100.
no_servings: I cannot tell how many {title} serves; give a factor instead, such as "double it".
not_used: "{title} has no {food} to size it by."
no_amount: I cannot compare that with the amount of {food} in {title}; give it in the recipe's own measure.
