"""One module for each game. Only the table of games and the boards may import them."""
