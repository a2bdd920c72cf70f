"""The entry point. It imports nothing until it is ready for Ctrl-C."""


def main(arguments: list[str] | None = None) -> int:
    """With no arguments this is the whole program, and takes charge of Ctrl-C and the standard streams."""
    try:
        if arguments is None:
            from lsq_video.program import run_program

            return run_program()

        from lsq_video.commands import run

        return run(arguments)
    except KeyboardInterrupt:
        return 130
