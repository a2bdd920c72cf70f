import numpy as np
import pytest


@pytest.fixture
def psnr():
    def decibels(one, other):
        return 10 * np.log10(255**2 / max(1e-9, np.mean(np.square(one.astype(np.float32) - other))))

    return decibels
