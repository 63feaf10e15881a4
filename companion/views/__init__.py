"""The one door by which anything leaves the table. Each view is built from named public fields."""
