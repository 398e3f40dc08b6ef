"""Times Longchart beside a baseline, on the same inputs in the same run."""
