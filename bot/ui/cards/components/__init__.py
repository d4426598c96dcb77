"""The messages of `/mod components`."""
