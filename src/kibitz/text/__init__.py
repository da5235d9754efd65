"""Everything that people read: Fluent catalogues, the choice of language, and rulebooks."""

from kibitz.text.coverage import missing
from kibitz.text.languages import LANGUAGES, negotiate
from kibitz.text.rulebooks import Rulebook, rulebook
from kibitz.text.translator import MissingText, Translator

__all__ = ["LANGUAGES", "MissingText", "Rulebook", "Translator", "missing", "negotiate", "rulebook"]
