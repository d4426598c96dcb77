"""All that Nodwick says to people."""
