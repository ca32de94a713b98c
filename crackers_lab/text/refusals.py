"""Apart from the parser, which is compiled: compiled classes cannot be subclassed."""


class Refusal(Exception):
    """Raised by a rule's function for words that are understood but cannot be played; the message says why."""
