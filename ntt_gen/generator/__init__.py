"""From a request to proved files: specs, the kernels that they call for, and their proof."""
