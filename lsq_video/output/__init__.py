"""The output folders of `render` and `check`: which one to use, and how to fill it so that nothing is lost."""
