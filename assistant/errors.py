"""The one kind of error that reaches a person."""


class UserError(Exception):
    """A bad option, file or device. The message is one line that names the cause."""
