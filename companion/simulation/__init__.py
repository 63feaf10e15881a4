"""Stand-ins for people, in the demo and in simulations. They reach the table only as people do: cups, keys, phones."""
