"""The rules of the game. Nothing here draws, plays a sound, reads a clock or holds a word for the player.

Each part imports only those before it: `state`, `systems`, `kinds`, `rounds`, `boards`, `modes`, `pilots`.
"""
