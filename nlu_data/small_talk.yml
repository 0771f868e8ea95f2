version: "3.1"

nlu:
  - intent: greet
    examples: |
      - hi
      - hello
      - hey there
      - good morning
      - hiya Ladle
      - good evening
      - how are you?
      - hello, how's it going
      - yo
      - what's up
      - greetings
      - hi again

  - intent: goodbye
    examples: |
      - bye
      - goodbye
      - see you later
      - that's all for today
      - good night
      - talk to you soon
      - I have to go
      - bye for now
      - farewell
      - nice talking to you
      - catch you tomorrow
      - I'm off

  - intent: thank
    examples: |
      - thanks
      - thank you
      - cheers
      - thanks a lot
      - that's really helpful
      - much appreciated
      - thank you so much for the help
      - ta
      - I'm grateful
      - great, thanks
      - thx
      - I appreciate it

  - intent: affirm
    examples: |
      - yes
      - yeah
      - yes please
      - sure
      - ok
      - that's right
      - correct
      - yep
      - absolutely
      - go ahead
      - that is true
      - indeed

  - intent: deny
    examples: |
      - no
      - nope
      - no thanks
      - not really
      - that's wrong
      - nah
      - no, that's not it
      - definitely not
      - I don't think so
      - that is false
      - negative
      - never mind

  - intent: help
    examples: |
      - help
      - what can you do?
      - how does this work
      - what can I ask you
      - I'm lost
      - what are you able to help with
      - show me some examples of what to say
      - how do I use you
      - what are your features
      - who are you
      - what kinds of questions do you answer
      - I need help

  - intent: emergency
    examples: |
      - my throat is swelling
      - I can't breathe after eating that
      - my son is having an allergic reaction
      - her lips are swollen and she has hives
      - I think it's anaphylaxis
      - he's choking
      - my daughter swallowed bleach
      - I ate peanuts and feel faint
      - she is wheezing after dinner
      - where do I inject the epipen
      - my tongue is swelling up and I'm dizzy
      - he collapsed after eating shrimp

  - intent: out_of_scope
    examples: |
      - what's the weather tomorrow
      - book me a flight to Rome
      - who won the football
      - tell me a joke
      - play some music
      - what is my bank balance
      - how do I change a tyre
      - translate dog into French
      - what's the capital of Peru
      - write me a poem
      - call my mother
      - how long do leftovers keep in the fridge
      - reserve a table at a restaurant
      - what's 15 times 12
      - how do I reset my password
      - when is my next meeting
      - asdf qwerty
      - how far is the moon
