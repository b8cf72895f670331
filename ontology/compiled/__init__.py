"""The rule-like fragment of OWL 2, evaluated incrementally and with proofs."""
