"""What a reviewer does to candidates."""
