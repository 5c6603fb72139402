"""Reports. `results` gathers the figures, `content` words them once, and `writing` saves them."""
