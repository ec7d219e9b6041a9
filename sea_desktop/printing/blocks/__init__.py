"""The parts that layouts share. Each takes the width that it may fill and gives rows."""
