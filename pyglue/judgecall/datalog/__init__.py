"""The compiled evaluator: runs the rules as stratified Datalog with choices, to the answer sets that clingo finds."""
