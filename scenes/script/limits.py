"""How much one beat may say, in a words file or a lesson file."""

MAX_SENTENCE_CHARACTERS = 500
MAX_BEAT_SENTENCES = 20
