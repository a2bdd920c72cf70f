"""What this film draws, beyond what the kit offers to any chapter."""
