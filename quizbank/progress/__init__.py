"""The student's event log, and all SQL about it."""
