"""How an answer is marked, and when each word should be met again."""
