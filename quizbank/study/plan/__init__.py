"""Plans that aim each day's work at the date of a real exam."""
