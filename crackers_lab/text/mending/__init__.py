"""Help with text that does not read yet: what could come next, and the smallest change that would mend it."""
