"""Runs the shipped suite, `tablekeeper.conformance`, with the tests of this folder."""

from tablekeeper.conformance.conftest import pytest_generate_tests

__all__ = ["pytest_generate_tests"]
