"""Shows where things came from: the state of a warehouse, and the lineage of its rows and columns."""
