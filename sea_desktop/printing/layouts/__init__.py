"""One module for each kind of sheet. A layout turns a derived sheet into bands."""
