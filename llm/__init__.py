"""The one model client: structured replies, a budget and a ledger."""
