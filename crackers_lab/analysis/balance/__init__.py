"""What one run says of its two decks. Each module is loaded when first used, since it needs pandas and plotly."""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
