"""Files in and out: images, manifests, folders and tables."""
