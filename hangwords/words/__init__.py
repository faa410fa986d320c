"""Where secret words come from: plugins, files, and the one step that cleans them."""
