"""Works out the answer sets of small steps in this process, from the same rules that clingo would be given."""
