"""What reaches the user's folder: assembly, headers, the manifest and reports."""
