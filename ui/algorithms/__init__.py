"""The Processing provider.

It must load while the core's libraries are missing, so an algorithm reaches the core only as it
runs, through its `Call`.
"""
