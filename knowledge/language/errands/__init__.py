"""What a message about the pantry, the shopping, a menu, a plan or a rating asks for."""
