"""The one way in which data can fail to have an answer."""


class DegenerateDataError(ValueError):
    """The data do not determine what was asked for; the message says why."""
