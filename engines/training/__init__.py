"""Trains the experts' models from simulated self-play. Only this package needs the `train` extra."""
