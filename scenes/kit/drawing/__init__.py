"""From elements to the flat shapes of a frame."""
