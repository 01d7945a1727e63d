"""From a question and a seed to the items that a student is asked. Start at `build`."""
