# Worker processes import this module again, and must not start a second command.
if __name__ == "__main__":
    import os
    import sys

    # `python -m` looks in the current folder first, where a user's own scenes.py would be taken for the film.
    if sys.path[0] and os.path.isfile(os.path.join(sys.path[0], "scenes.py")):
        del sys.path[0]
    try:
        from lsq_video.cli import main
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    raise SystemExit(main())
