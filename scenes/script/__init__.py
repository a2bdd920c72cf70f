"""The words of the film, from the words files to captions and speech. Imports no Manim."""
