version: "3.1"

intents:
  - ask_ingredients
  - ask_amount
  - ask_substitute
  - ask_time
  - ask_temperature
  - ask_equipment
  - ask_nutrition
  - convert_units
