"""A training step in eager PyTorch, on the case that standard input describes. Prints its objective and times as JSON."""
import base64
import json
import math
import statistics
import sys
import time

import torch

case = json.load(sys.stdin)
n, pairs = case["dimension"], case["pairs"]


def matrix(block):
    values = torch.frombuffer(bytearray(base64.b64decode(block["values"])), dtype=torch.float32)
    return values.reshape(-1, block["columns"])


def parameter(values):
    return values.clone(memory_format=torch.contiguous_format).requires_grad_()


def perceptron(x, blocks):
    # The app keeps a layer's biases in its last row, and a constant in its last unit.
    units = [block.shape[1] - 1 for block in blocks[:-1]] + [n]
    layers = [(parameter(block[:-1, :used]), parameter(block[-1, :used])) for block, used in zip(blocks, units)]
    x = x[:, :-1].contiguous()

    def encode():
        signal = torch.sin(math.pi * torch.addmm(layers[0][1], x, layers[0][0]))
        for weights, biases in layers[1:-1]:
            total = torch.addmm(biases, signal, weights)
            signal = total * (0.5 + 0.5 * total * torch.rsqrt(1 + total * total))
        return torch.addmm(layers[-1][1], signal, layers[-1][0])

    # Adam is far less work than the app's SOAP.
    learned = [part for layer in layers for part in layer]
    return encode, learned, torch.optim.Adam(learned, 1e-3, fused=True).step


def matched(x, blocks):
    layers = [parameter(block[: n // 2, : n // 2]) for block in blocks]
    halves = [half.contiguous() for half in x.chunk(2, 1)]

    def encode():
        changed, read = halves
        for weights in layers:
            changed, read = read, changed - torch.tanh(2 * (read @ weights))
        return torch.cat([changed, read], 1)

    @torch.no_grad()
    def descend():
        for weights in layers:
            weights.add_(weights.grad, alpha=-0.01 / (float(weights.grad.norm()) + 1e-8))

    return encode, layers, descend


model = {"perceptron": perceptron, "matched": matched}[case["model"]]
encode, learned, update = model(matrix(case["input"]), [matrix(block) for block in case["weights"]])
directions = matrix(case["directions"])[:, :n].contiguous()
knots = torch.arange(1, 17) * 3 / 16
gaussian = torch.exp(-(knots**2) / 2)
areas = gaussian * torch.tensor([3 / 8] * 15 + [3 / 16])


def objective():
    h = encode()
    alignment = (h[:pairs] - h[pairs:]).square().sum() / (4 * n * pairs)
    angles = (directions @ h.T).reshape(-1, 1, pairs) * knots[:, None]
    real, imaginary = angles.cos().mean(2), angles.sin().mean(2)
    modulus = (real * real + imaginary * imaginary - 1) * (pairs / (pairs - 1)) + 1
    sigreg = pairs * ((modulus + gaussian * (gaussian - 2 * real)) @ areas).mean()
    return case["termWeights"][0] * alignment + case["termWeights"][1] * sigreg


def timed_step():
    start = time.perf_counter()
    for part in learned:
        part.grad = None
    objective().backward()
    update()
    return 1000 * (time.perf_counter() - start)


first = objective()
first.backward()
slope = math.hypot(*(float(part.grad.norm()) for part in learned))
times = []
for threads in case["threads"]:
    torch.set_num_threads(threads)
    times.append(statistics.median([timed_step() for _ in range(2 * case["steps"])][case["steps"] :]))
print(json.dumps({"version": torch.__version__, "objective": first.item(), "slope": slope, "ms": times}))
