"""What `/mod` does. Discord decides who may use it. Nothing here reads a seat's view."""
