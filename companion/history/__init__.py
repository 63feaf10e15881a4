"""Past games and players' figures. All of it comes from opened cups and public moves."""
