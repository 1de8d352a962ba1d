"""A module for each workload that the opencv variant offers."""
