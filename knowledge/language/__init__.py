"""Reading English: requests, ingredient lines, and mentions in steps."""
