from tablekeeper.conformance.test_one_screen import *  # noqa: F403
