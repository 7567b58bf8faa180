"""The commands: thin layers over library calls, and the only code that prints or exits."""
