"""The prover. It sees a contract and machine code, and nothing of the generator."""
