"""The trained player of Mahjong Gin.

The trainer compiles `playable`, `position`, `race`, `going_out`, `belief` and `features`, so those
keep to the Python that Numba understands.
"""
