version: "3.1"

nlu:
  - intent: start_cooking
    examples: |
      - let's cook
      - start cooking
      - walk me through it
      - I'm ready to begin
      - let's make this
      - take me through the steps
      - what's the first step
      - ok let's get started
      - guide me step by step
      - begin the recipe
      - cook it with me
      - how do I start

  - intent: next_step
    examples: |
      - next
      - ok, done, what's next?
      - next step
      - done
      - and then?
      - go on
      - what now
      - finished that
      - continue
      - what do I do after that
      - got it, next please
      - that's in the oven, now what

  - intent: previous_step
    examples: |
      - back
      - go back
      - previous step
      - what was the step before
      - one step back please
      - wait, what came before this
      - take me back a step
      - I missed the step before
      - return to the previous instruction
      - back up
      - go back to step 2
      - before that?

  - intent: repeat
    examples: |
      - repeat
      - say that again
      - sorry, what?
      - can you repeat that
      - once more please
      - I didn't catch that
      - what did you say
      - again
      - read that step again
      - come again?
      - tell me that one more time
      - pardon

  - intent: set_timer
    examples: |
      - set a timer for 10 minutes
      - timer 5 min
      - start a timer
      - remind me in half an hour
      - how long is left on the timer
      - cancel the timer
      - set a pasta timer for nine minutes
      - time this step
      - stop my timers
      - start a countdown for 45 seconds
      - I need a timer
      - ping me in 20 minutes
