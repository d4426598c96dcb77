"""What players read: decisions, the text version and the help."""
