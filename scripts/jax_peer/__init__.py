"""A module for each workload that the jax variant offers."""
