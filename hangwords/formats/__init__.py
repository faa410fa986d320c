"""File formats that word lists and config.yaml share: encodings, YAML, JSON, CSV and markup."""
