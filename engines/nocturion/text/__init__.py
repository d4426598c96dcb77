"""All that players read: decisions, the table's text and the rules."""
