"""Failures of the script that a user can mend."""


class WordsError(Exception):
    """A fault in a words file. The message names the file, the place and the remedy."""
