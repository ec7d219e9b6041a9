"""Files from and for the outside: Foundry, spreadsheets, bundles and our own PDFs."""
