"""The Qt program. It shows derived sheets and changes documents; it works out no rule."""
