"""The rules core. It touches no file and no clock: callers pass in ids, dates and dice."""
