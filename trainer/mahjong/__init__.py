"""Trains the player of Mahjong Gin."""
