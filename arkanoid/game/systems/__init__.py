"""The functions that change the world. A system reads the rows that the state points to, but names none of them."""
