"""Mock exams. Start at `session`."""
