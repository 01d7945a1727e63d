"""When each item returns. Pure: days and seeds are arguments."""
