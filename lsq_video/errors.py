"""Failures that the command reports in a line or two, with no traceback."""


class InputError(Exception):
    """Bad input (exit 2). The message names the file, the place, the cause and the remedy."""


class RenderError(Exception):
    """The input was good but the work failed (exit 1): a worker died, or the disk is full."""
