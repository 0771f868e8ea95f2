version: "3.1"

session_config:
  # A conversation never expires, so that an hour's silence does not lose a cook's place.
  # The tracker store bounds its history instead.
  session_expiration_time: 0
  carry_over_slots_to_new_session: true
