"""The tables: a row for each kind of thing, beside its behaviour."""
