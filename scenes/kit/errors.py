"""Failures of the kit that a user can mend."""


class MissingGlyphError(Exception):
    """No installed font has a character of the film. The message names it, and the remedy."""
