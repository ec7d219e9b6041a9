"""Our own PDFs, coming back with what was filled in."""
