"""Our own symbols, shown as application emojis in place of the plain emoji that the games write."""
