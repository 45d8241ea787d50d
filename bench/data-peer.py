"""The fits that `analyze` makes, in NumPy. Prints its processor time and its scores as JSON."""
import json
import sys
import time

import numpy as np

start = time.process_time()
z, h = (np.load(path).astype(np.float64) for path in sys.argv[1:3])


def slopes(x, y):
    # The normal equations are several times quicker than np.linalg.lstsq, and so the harder peer.
    x = x - x.mean(0)
    return np.linalg.solve(x.T @ x, x.T @ (y - y.mean(0)))


def rotation(cross):
    u, _, vt = np.linalg.svd(cross)
    return u @ vt


def r2(truth, guess):
    return 1 - ((truth - guess) ** 2).sum(0) / ((truth - truth.mean(0)) ** 2).sum(0)


pooled = np.average(r2(z, (h - h.mean(0)) @ slopes(h, z) + z.mean(0)), weights=z.var(0))
stretches = np.linalg.svd(slopes(z, h), compute_uv=False)
q = rotation(h.T @ z)
error = ((h - z @ q.T) ** 2).sum(1).mean()
mirror = np.linalg.slogdet(q)[0]
in_sample = time.process_time() - start

test = np.arange(len(z)) * 20 // len(z) % 5 == 2
z0, h0 = z[~test], h[~test]
held_out = r2(z[test], (h[test] - h0.mean(0)) @ slopes(h0, z0) + z0.mean(0)).mean()
turned = h[test] @ rotation((h0 - h0.mean(0)).T @ (z0 - z0.mean(0)))
held_out_error = ((turned - z[test]) ** 2).sum(1).mean()

print(json.dumps({
    "seconds": time.process_time() - start,
    "inSampleSeconds": in_sample,
    "scores": [pooled, error, held_out, held_out_error],
}))
