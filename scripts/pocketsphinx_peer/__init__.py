"""A module for each workload that the pocketsphinx variant offers."""
