"""Telegram and Slack, and what every channel does with an uploaded file."""
