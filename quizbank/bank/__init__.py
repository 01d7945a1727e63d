"""From YAML files to questions, and from questions to items."""
