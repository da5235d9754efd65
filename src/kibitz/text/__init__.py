"""Everything that people read: Fluent catalogues, the choice of language, and rulebooks.

Only the names in `__all__` are public. The others are for the rest of Kibitz.
"""

from kibitz.text.coverage import missing as missing
from kibitz.text.languages import LANGUAGES
from kibitz.text.languages import negotiate as negotiate
from kibitz.text.rulebooks import rulebook as rulebook
from kibitz.text.translator import MissingText, Translator, cached_by_translator, percent

__all__ = ["LANGUAGES", "MissingText", "Translator", "cached_by_translator", "percent"]
