"""Between the kit and Manim, both ways: mobjects as shapes, and shapes as mobjects."""
