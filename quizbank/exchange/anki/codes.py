"""The numbers that Anki stores for a card's state and a review's kind."""

NEW, REVIEW, SUSPENDED = 0, 2, -1  # A card's type and queue.
LEARNING, REVIEWING, RELEARNING, FILTERED, MANUAL = 0, 1, 2, 3, 4  # A log row's kind.
