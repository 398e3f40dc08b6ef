"""Commands that show where things came from."""
