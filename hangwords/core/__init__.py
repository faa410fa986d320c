"""The rules of guessing: SecretWord, Level, Game, Hangman and Mastermind. Nothing here does I/O."""
