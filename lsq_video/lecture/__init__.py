"""Captions, slides and handouts, made from the timeline and the media alone."""
