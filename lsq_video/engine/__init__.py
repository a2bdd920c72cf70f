"""Frames from chapters. The only part of the tool that touches Manim's internals."""
