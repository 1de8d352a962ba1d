"""A module for each workload that the liblinear variant offers."""
