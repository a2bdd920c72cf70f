"""Beats, sentences and moves, on a timeline of whole frames."""
