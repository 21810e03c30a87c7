"""Schemes and contracts, as TOML."""
