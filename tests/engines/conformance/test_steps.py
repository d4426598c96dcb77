from tablekeeper.conformance.test_steps import *  # noqa: F403
