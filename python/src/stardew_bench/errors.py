class BenchError(RuntimeError):
    """`bench` is missing, has ended, or could not do what was asked."""


class InputError(BenchError, ValueError):
    """An argument is wrong. An action never is: one that makes no sense is a failed call."""
