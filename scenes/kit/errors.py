"""Failures of the kit that a user can mend."""


class MissingGlyphError(Exception):
    """No installed font has a character of the film. The message names it, and the remedy."""


class ChapterError(Exception):
    """A chapter breaks a rule of the kit. The message names the rule, and the remedy."""
