"""A transformers model behind an OpenAI-compatible server on loopback. Only that server imports torch."""
