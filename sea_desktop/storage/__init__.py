"""Reading and writing documents, packs and campaigns. Nothing here knows of Qt."""
