"""Pictures as files and for people to see: decoding, shrinking and marking."""
