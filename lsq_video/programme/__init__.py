"""What plays, and in which order. Imports no Manim."""
