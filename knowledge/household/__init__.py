"""Who lives in a household, what each of them cannot eat, and how that is changed and told."""
