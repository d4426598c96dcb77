from tablekeeper.conformance.test_wording import *  # noqa: F403
