"""A module for each workload that the scipy variant offers."""
