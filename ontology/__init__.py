"""OWL in; entailments and their justifications out."""
