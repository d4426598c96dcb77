"""The daily games. Nothing here knows of Discord."""
