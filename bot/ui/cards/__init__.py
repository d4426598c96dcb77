"""What each message shows. These read a snapshot and build a card; they send nothing."""
