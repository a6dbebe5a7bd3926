"""The first champion and its lapsing levels, frozen so that their old deals still check."""
