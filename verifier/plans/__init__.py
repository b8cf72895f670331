"""Plans and goals as people write them."""
