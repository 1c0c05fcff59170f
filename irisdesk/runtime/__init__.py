"""Where work runs: threads, processes, a cluster and ONNX Runtime; its progress; and the diagnostic log."""
