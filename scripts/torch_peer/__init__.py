"""A module for each workload that the torch variant offers."""
