"""What a command needs around it when it is the whole process."""

import os
import sys

from lsq_video import interrupts


def run_program() -> int:
    with interrupts.handled():  # before the other imports, which take a while
        from lsq_video import commands, streams
        from lsq_video.errors import fail

        output = streams.make_failproof()
        if not os.path.isabs(os.path.expanduser("~")):  # as in a container run under a bare user id
            os.environ["HOME"] = "/no-home-folder"  # libraries bear a missing home, but not an unknown one
        try:
            status = commands.run(sys.argv[1:])
        except SystemExit as done:  # argparse's way out of --help and --version
            if done.code:
                raise
            status = 0
    if isinstance(output.failure, BrokenPipeError):  # the reader, such as `head`, has all that it wants
        return 141
    if output.failure:
        cause = output.failure.strerror
        return fail(f"the work is done, but standard output cannot be written ({cause}). Send it elsewhere.", 1)
    return status
