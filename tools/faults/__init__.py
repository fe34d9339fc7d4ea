"""Tools that play every card, looking for wrong answers. docs/finding-faults.md says what each compares."""
