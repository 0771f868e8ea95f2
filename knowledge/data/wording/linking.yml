code: |-
  Your code is {code}

  In the other chat (the web page, Telegram or Slack), send me "join" and that code. It works once, within {minutes} minutes. Whoever sends it shares this household's allergies, recipes and lists, so give it only to someone you cook with.
how_to_join: >-
  To join a household, I need its code. Say "link" in a chat that already belongs to it, then send
  me "join" and the code here.
outcome:
  joined: >-
    Done: this chat has joined the household, and shares its allergies, recipes and lists. The
    allergies, diets and recipes that you had saved here came along.
  paired: Paired. Tell me what you feel like eating, or say "help".
  already_member: This chat already belongs to that household. Send the code in the other chat.
  wrong: >-
    That code is wrong, used or out of date. For a new one, say "link" in a chat that already
    belongs to the household.
  too_many: That is too many wrong codes. Please wait {minutes} minutes before trying another.
