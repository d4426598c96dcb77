"""Plimsoll: fill a ferry exactly to its line, or sink it with your rivals' cargo aboard."""
