"""From inputs to prompts to outputs: fitting a context window, asking a model, and putting sections together."""
