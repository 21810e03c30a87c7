"""The job of `ntt-gen check`: from users' files and contracts to a report."""
