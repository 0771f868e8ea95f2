"""What Ladle answers, in a form that any channel can render."""
