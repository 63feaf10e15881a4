"""Makes the three networks that see pictures: the finder, and the quick and the careful face network."""
