"""A module for each workload that the onnxruntime variant offers."""
