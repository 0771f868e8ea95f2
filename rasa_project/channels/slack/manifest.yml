# Create the app from this file at https://api.slack.com/apps; docs/channels.md has the steps.
display_information:
  name: Ladle
  description: Finds a real recipe and adapts it to your diet and allergies.
  background_color: "#8f3414"
features:
  app_home:
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: Ladle
    always_online: true
  slash_commands:
    - command: /ladle
      description: Ask Ladle in private
      usage_hint: pasta without nuts | join CODE
    - command: /link
      description: Get a code that joins another chat to your household
oauth_config:
  scopes:
    bot:
      - app_mentions:read
      - chat:write
      - commands
      - files:read
      - files:write
      - im:history
      - im:write
settings:
  event_subscriptions:
    bot_events:
      - app_mention
      - message.im
  interactivity:
    is_enabled: true
  socket_mode_enabled: true
  org_deploy_enabled: false
  token_rotation_enabled: false
