"""Speed, memory and picture quality, each as a ratio within one run: `python -m benchmarks --help`."""
