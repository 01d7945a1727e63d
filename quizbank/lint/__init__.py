"""The faults that bank/ finds, plus advice."""
