"""What is in the box: the component file, its checks, and the names of things."""
