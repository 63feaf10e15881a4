"""The doctor's checks. Each module imports only what its own checks need, since any library may be the broken one."""
