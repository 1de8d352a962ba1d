"""A module for each workload that the faiss variant offers."""
