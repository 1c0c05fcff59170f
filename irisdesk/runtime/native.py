"""Settings for the command line and its helper processes, which must be made before the libraries load."""

# Without these, they print their own version of every fault, and start thread pools that only compete with ours.
NATIVE_SETTINGS = {
    "OPENCV_LOG_LEVEL": "SILENT",
    "OPENCV_FFMPEG_LOGLEVEL": "-8",
    "OPENCV_FOR_THREADS_NUM": "1",
    "OPENBLAS_NUM_THREADS": "1",
}
# Without the last, a helper process imports any script in the working folder that is named like a module.
WORKER_SETTINGS = NATIVE_SETTINGS | {"PYTHONSAFEPATH": "1"}
# The libraries load a great many lasting objects. Sweeping them as they load would add half to a short command's time.
OBJECTS_BETWEEN_SWEEPS = 20_000
