"""The compiled forms. Edit the files in forms/, then run packaging/compile_forms.py."""
