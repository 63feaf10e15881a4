"""Whose cup is where, seals and the reveal. Nothing outside this folder holds a hidden hand."""
