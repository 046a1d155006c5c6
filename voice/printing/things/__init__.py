"""Pictures of everyday things, by theme. Each language's `pictures.toml` has the words for them."""
