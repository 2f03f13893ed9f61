"""Help for whoever writes rules: completion, recipes and the Reference."""
