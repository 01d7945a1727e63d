"""The colours of layers."""

# Each has a contrast of 3 to 1 or more on white and on a dark page, so one set serves by day and by night.
COLOURS = {
    "blue": "#3b8eea",
    "orange": "#d9730d",
    "green": "#1f9d5b",
    "purple": "#a06ee8",
    "red": "#e5534b",
    "grey": "#858b95",
}
