# For Rasa's own commands only. Ladle's commands run the actions in their own process.
action_endpoint:
  url: http://127.0.0.1:5055/webhook
