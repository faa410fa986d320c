"""Where secret words come from: the hooks, their providers, and the library that cleans them."""
