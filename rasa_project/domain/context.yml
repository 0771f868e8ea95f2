version: "3.1"

# Actions set these, and the NLU reads them to settle what a bare message means.
slots:
  # A request is in force.
  has_request:
    type: bool
    mappings:
      - type: custom
  # A recipe is open.
  has_recipe:
    type: bool
    mappings:
      - type: custom
  # A recipe is being cooked.
  cooking:
    type: bool
    mappings:
      - type: custom
  # A yes-or-no question is pending.
  asking:
    type: bool
    mappings:
      - type: custom
