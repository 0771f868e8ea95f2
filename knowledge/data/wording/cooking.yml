start: Let's cook {title}.
split: I have split the long steps, so there are {count}.
resumed: Back to {title}.
step: "Step {number} of {total}: {text}"
step_in_section: "Step {number} of {total} ({section}): {text}"
is_first: This is the first step.
is_last: This is the last step.
no_such: There is no step {number}; this recipe has {total}.
left: "You are at step {number}, with {count} more to come:"
one_left: "You are at step {number}, with one more to come:"
done: That was the last step, and {title} is done. Enjoy!
timers_run: Your timers are still running.
stopped: We have stopped cooking {title}.
not_cooking: We are not cooking anything at the moment.
no_recipe: No recipe is open. Tell me what you would like to cook.
no_steps: "{title} has no steps, only its ingredients."
which: Which one shall we cook?
nothing_said: I have not said anything yet. Tell me what you would like to cook.
ask_again: Please ask me again, so that I can check the answer against your restrictions.
buttons:
  start: {title: Let's cook, payload: let's cook}
  cook_number: let's cook number {number}
  next: {title: Next, payload: next}
  finish: {title: Done, payload: done}
  back: {title: Back, payload: go back}
  repeat: {title: Repeat step, payload: repeat the step}
  go_to: {title: "Go to step {number}", payload: "go to step {number}"}
  needs: {title: Amounts, payload: which ingredients do I need for this step}
  timer: {title: "Timer: {time}", payload: "set a timer for {time}"}
  rate: {title: Five stars, payload: I give it five stars}
  double: {title: Double, payload: double it}
  halve: {title: Halve, payload: halve it}
  swap: {title: "Use {new}", payload: "use {new} instead of {old}"}
  instead: {title: "{food}", payload: "what can I use instead of {food}"}
