"""The language of every text that the library shows."""

import gettext
from pathlib import Path

LOCALES = {"en": "en", "zh": "zh_CN"}  # what JupyterLab and Sphinx call each edition
LANGUAGES = tuple(LOCALES)
DOMAIN, FOLDER = "course", Path(__file__).parent / "locale"

_language, _catalogue = "en", gettext.NullTranslations()


def use(language: str) -> None:
    """Show all later text in this language."""
    global _language, _catalogue
    if language not in LANGUAGES:
        raise ValueError(
            _("language: the course has no {language!r} edition; choose from {known}.").format(
                language=language, known=", ".join(LANGUAGES)
            )
        )
    _language = language
    _catalogue = gettext.translation(DOMAIN, FOLDER, [language], fallback=language == "en")


def language() -> str:
    """The language in use."""
    return _language


def _(message: str) -> str:
    """Translate a message. Call it where the text is used: at import no language is set yet."""
    return _catalogue.gettext(message)


def N_(message: str) -> str:
    """Mark a message that is stored at import, for `_` to translate when it is shown."""
    return message
