"""Search for short instruction sequences, and the store of those that were found."""
