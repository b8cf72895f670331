"""Industrial devices: their sheets, procedures and memory."""
