"""The back end for Cortex-M."""
