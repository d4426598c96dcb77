"""What is in the box: the component file, its shape, its lookups and the names of things."""
