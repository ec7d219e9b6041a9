"""Pages that both editions share."""
