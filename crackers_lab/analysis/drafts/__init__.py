"""Many bot drafts, and what they show."""
