"""Fair secret dice: the hashes, and the public proofs of one round. The protocol is in docs/fair-dice.md."""
