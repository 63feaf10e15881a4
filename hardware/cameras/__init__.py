"""Cameras: Pi modules, USB webcams, streams, and pictures or videos that stand in for one."""
