"""Settings for every test: a private cache, and generated examples that are the same on each run."""

import signal

import pytest
from hypothesis import HealthCheck, settings

# No deadline or speed check: a busy machine must not fail a test.
settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow])
settings.load_profile("seeded")

# A shell's background job ignores Ctrl-C, and so would the commands that the tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def private_cache(tmp_path_factory):
    """Tests neither read nor spoil the user's cache. Child processes inherit the variable."""
    folder = tmp_path_factory.mktemp("cache")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("LSQ_VIDEO_CACHE", str(folder))
        yield folder
