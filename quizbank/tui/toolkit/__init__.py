"""Pages, rows, dialogs and keys on Textual. Knows nothing of banks or study."""
