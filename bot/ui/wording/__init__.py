"""The words for what `bot.tables` reports as types."""
