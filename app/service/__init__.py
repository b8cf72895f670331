"""What HTTP, MCP and batches share: the requests, the results, and the verifier behind them."""
