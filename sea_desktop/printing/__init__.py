"""Sheets and cards, drawn with reportlab from derived sheets. No rule is worked out here."""
