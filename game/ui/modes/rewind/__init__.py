"""Going back to an earlier turn of a battle."""
