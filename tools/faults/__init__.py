"""Tools that play every card, looking for wrong answers. docs/accuracy.md says what each compares."""
