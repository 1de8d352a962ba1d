"""A module for each workload that the gensim variant offers."""
