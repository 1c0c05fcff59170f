"""Sends a picture as live video with FFmpeg's own encoders and servers: `broadcast.py PICTURE.npy URL`."""

import sys
import time
from itertools import count

import av
import numpy as np

pixels, url = np.load(sys.argv[1]), sys.argv[2]
if url.startswith("rtsp"):
    output = av.open(url, "w", "rtsp", {"rtsp_transport": "tcp"})
    stream = output.add_stream("libx264", 25, {"preset": "ultrafast", "tune": "zerolatency", "crf": "18", "g": "5"})
else:
    output = av.open(url, "w", "mpjpeg", {"listen": "1", "flush_packets": "1"})
    stream = output.add_stream("mjpeg", 25, {"qmin": "2", "qmax": "2"})
(stream.height, stream.width), stream.pix_fmt = pixels.shape, "yuvj420p"
for number in count():
    pixels[:16, :16] = 37 * number % 256
    output.mux(stream.encode(av.VideoFrame.from_ndarray(pixels, "gray")))
    print(number, flush=True)
    time.sleep(0.04)
