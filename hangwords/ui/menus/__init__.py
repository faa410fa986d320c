"""The main menu, and the screens that offer a choice or ask a question."""
