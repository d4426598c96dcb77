"""The rules, one file for each subject. `flow` gathers their tables."""
