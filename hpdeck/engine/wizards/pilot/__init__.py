"""How the pilot plays Wizards. It knows no card by name, and nothing else in the engine imports it."""
