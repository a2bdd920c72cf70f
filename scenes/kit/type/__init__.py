"""Type: set by Typst, fitted to its room, and moved glyph by glyph."""
