"""What chapters are built from."""
