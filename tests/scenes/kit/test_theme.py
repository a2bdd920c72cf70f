from itertools import combinations

import numpy as np
import pytest

from scenes.kit.drawing.theme import THEMES

ROLES = ("data", "model", "plane", "residual", "mean")
TO_XYZ = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
VISION = {
    "usual": np.eye(3),
    "protan": [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]],
    "deutan": [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.01182, 0.04294, 0.968881]],
}


def linear(theme, role):
    channels = np.array(THEMES[theme].rgba(role)[:3])
    return np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)


def cielab(rgb):
    xyz = TO_XYZ @ np.clip(rgb, 0, 1) / TO_XYZ.sum(axis=1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 16 / 116)
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("ground", ["background", "card"])
def test_contrast(theme, ground):
    def contrast(role):
        dark, light = sorted(TO_XYZ[1] @ linear(theme, r) + 0.05 for r in (role, ground))
        return light / dark

    assert [role for role in (*ROLES, "ink", "muted") if contrast(role) < 4.5] == []
    assert contrast("rule") >= 3


@pytest.mark.parametrize("theme", THEMES)
@pytest.mark.parametrize("vision", VISION)
def test_roles_are_told_apart(theme, vision):
    seen = {role: cielab(np.array(VISION[vision]) @ linear(theme, role)) for role in ROLES}
    assert [(a, b) for a, b in combinations(ROLES, 2) if np.linalg.norm(seen[a] - seen[b]) < 20] == []
