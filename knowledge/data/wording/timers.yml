started: The {name} timer is set for {time}.
upper: It may need up to {time}.
already: That timer is running already. {status}
left: The {name} timer has {time} left.
paused: The {name} timer is paused, with {time} left.
cancelled: The {name} timer is cancelled.
rang: Time's up! The {name} timer ({time}) is done.
check: Check now; it may need up to {time} more.
late: It ended {time} ago, while I was not running.
of_step: step {number}
none: No timer is running.
step_says: "This step says: {times}."
which: Which timer?
no_such: I have no such timer.
how_long: For how long?
no_time_in_step: This step gives no time. For how long?
zero: A timer needs some time to count down.
too_long: A timer can run for {time} at most.
too_many: You have {count} timers already; cancel one first.
buttons:
  cancel: {title: "Cancel {name}", payload: "cancel the {name} timer"}
  pause: {title: "Pause {name}", payload: "pause the {name} timer"}
  resume: {title: "Resume {name}", payload: "resume the {name} timer"}
  reset: {title: "Reset {name}", payload: "reset the {name} timer to {time}"}
  extend: {title: "{name}", payload: "add {time} to the {name} timer"}
  shorten: {title: "{name}", payload: "take {time} off the {name} timer"}
  more: {title: "{time} more", payload: "set a timer for {time} called {name}"}
