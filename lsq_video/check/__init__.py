"""Stills, contact sheets and layout faults, with no video."""

from lsq_video.check.command import faults_of, run
from lsq_video.check.faults import Fault

__all__ = ["Fault", "faults_of", "run"]
