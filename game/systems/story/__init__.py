"""A mission's objectives and events, and the civilians, caches and sleepers that they are about."""
