"""The rules, with one file for each subject of the rulebook."""
