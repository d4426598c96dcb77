"""The rules, one file for each subject. `flow.py` puts them together."""
