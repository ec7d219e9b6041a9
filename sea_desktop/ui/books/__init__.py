"""The user's own rulebooks: adding and reviewing them, and showing their passages and pages."""
