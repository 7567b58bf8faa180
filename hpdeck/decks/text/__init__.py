"""Reading and retyping a list as people type it, in small steps."""
