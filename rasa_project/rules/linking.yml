version: "3.1"

rules:
  - rule: Give a code that joins this household
    steps:
      - intent: link_household
      - action: action_issue_join_code

  - rule: Join the household whose code is given
    steps:
      - intent: join_household
      - action: action_join_household
