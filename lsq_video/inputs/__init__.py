"""From options, lesson files and tables to one frozen request. Imports neither Manim nor numpy."""
