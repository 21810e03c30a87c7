"""One TOML file per core."""
