"""The languages that irisdesk speaks, by ISO 639-1 code. Each is named in itself, so that its readers can find it."""

ENGLISH = "en"
SUBJECT_LANGUAGES = {
    ENGLISH: "English",
    "fr": "Français",
    "es": "Español",
    "ar": "العربية",
    "hi": "हिन्दी",
    "pt": "Português",
    "sw": "Kiswahili",
    "bn": "বাংলা",
    "zh": "中文",
}
WINDOW_LANGUAGES = {code: SUBJECT_LANGUAGES[code] for code in (ENGLISH, "fr", "es", "ar")}
