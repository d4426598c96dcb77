"""Leagues: schedules, points, and the course of a season."""
