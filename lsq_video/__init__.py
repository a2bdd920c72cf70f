"""The tool: command line, input, rendering, voice, checks and lecture files."""
