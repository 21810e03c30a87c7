"""Jinja2 templates: all text of emitted assembly, headers and reports."""
