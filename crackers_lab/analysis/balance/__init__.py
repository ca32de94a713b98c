"""What one run says of its two decks. Each module is loaded when first used, since it needs pandas and plotly."""

import lazy_loader

__getattr__ = lazy_loader.attach(__name__, "card_use economy endings fingerprints summons winners".split())[0]
