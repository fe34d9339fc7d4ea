# Shared cases whose expectation the Comprehensive Rules contradict.
