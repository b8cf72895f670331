"""Rules in linear temporal logic on finite traces."""
