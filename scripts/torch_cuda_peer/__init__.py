"""A module for each workload that the torch-cuda variant offers."""
