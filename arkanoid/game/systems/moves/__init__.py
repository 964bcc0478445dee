"""The characters' moves. `button.py` obeys a paddle's button, and each other module is one way of making a strike."""
