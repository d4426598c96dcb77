from tablekeeper.conformance.test_secrets import *  # noqa: F403
