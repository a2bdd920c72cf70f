# Worker processes import this module again, and must not start a second command.
if __name__ == "__main__":
    try:
        from lsq_video.cli import main
    except KeyboardInterrupt:
        raise SystemExit(130) from None
    raise SystemExit(main())
