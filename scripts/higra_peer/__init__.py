"""A module for each workload that the higra variant offers."""
