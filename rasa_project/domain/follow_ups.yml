version: "3.1"

actions:
  - action_refine_request
  - action_search_again
  - action_more_results
  - action_start_over
  - action_adapt_recipe
  - action_show_original
  - action_undo
  - action_explain_changes
  - action_check_recipe
  - action_identify_line
