"""What every kind of document shares, in both editions."""
