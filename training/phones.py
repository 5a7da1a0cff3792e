"""Which runs of phone states the decoder allows, and each state's chance given the whole sound."""

import struct

import numpy as np
import torch
from scipy import sparse

_SILENCE = 1
_PAUSE_AFTER_A_WORD = 0.25
_LEAK = 1e-4
"""A scene can begin or be cut in mid-word, so any state may follow any other."""


class Phones:
    """A loop of phones, each in the context of the one before, as in the model's lexicon."""

    def __init__(self, folder):
        states = _states(folder / "am" / "final.mdl")
        follows = np.sqrt(_successions(folder / "graph" / "HCLr.fst", states[:, 0]))
        used = follows.any(axis=0)
        states, follows = states[used], follows[:, used]
        pause = (states[:, 0] == _SILENCE) * (follows > 0)
        follows[:, states[:, 0] == _SILENCE] = 0
        follows = _shares(follows) + pause * _PAUSE_AFTER_A_WORD / (1 - _PAUSE_AFTER_A_WORD)
        member = np.eye(len(follows))[states[:, 0]]
        self._ahead = _matrix(member.T), _matrix(_shares(follows).T)
        self._back = _matrix(_shares(follows)), _matrix(member)
        self._entering, self._staying = torch.tensor(states[:, 2:].T.astype(np.int64))

    @torch.no_grad()
    def chances(self, scores):
        """By batch, time and output, as `scores` are; and each sound's log likelihood."""
        odds = scores.exp().permute(1, 2, 0).contiguous()
        count = len(self._entering)
        forward, steps, likelihood = torch.full((count, len(scores)), 1 / count), [], 0
        for now in odds:
            entering, staying = now[self._entering], now[self._staying]
            forward = forward + _LEAK / count
            entered = _through(self._ahead, forward).mul_(entering)
            stayed = forward.mul_(staying)
            forward = entered + stayed
            total = forward.sum(0)
            forward /= total
            likelihood += total.log()
            steps.append((entering, staying, entered, stayed, total))
        chances, backward = torch.zeros_like(odds), torch.ones_like(forward)
        for time in reversed(range(len(odds))):
            entering, staying, entered, stayed, total = steps[time]
            backward /= total
            chances[time].index_add_(0, self._entering, entered.mul_(backward))
            chances[time].index_add_(0, self._staying, stayed.mul_(backward))
            backward = _through(self._back, entering.mul_(backward)).addcmul_(staying, backward)
            backward += backward.sum(0) * _LEAK / count
        return chances.permute(2, 0, 1), likelihood


def _through(matrices, x):
    return matrices[1] @ (matrices[0] @ x)


def _matrix(dense):
    return torch.tensor(dense, dtype=torch.float32).to_sparse_csr()


def _shares(counts):
    return counts / counts.sum(axis=1, keepdims=True).clip(1e-9)


def _states(path):
    """Rows of: the phone, its state, and the outputs for entering it and for staying in it."""
    model = path.read_bytes()
    start = model.index(b"<Tuples> ") + len(b"<Tuples> ")
    (count,) = struct.unpack_from("<xi", model, start)
    sized = np.dtype([("size", "u1"), ("value", "<i4")])
    return np.frombuffer(model, sized, 4 * count, start + sized.itemsize)["value"].reshape(-1, 4)


def _successions(path, phones):
    """How often each state follows each phone in OpenFst's graph of the lexicon."""
    graph = path.read_bytes()
    header, mark = "<iiqqqq", b"const\x08\0\0\0standard"
    start = graph.index(mark) + len(mark)
    *_, node_count, arc_count = struct.unpack_from(header, graph, start)
    start += struct.calcsize(header)
    nodes = np.frombuffer(graph, "<i4", 5 * node_count, start).reshape(-1, 5)
    arcs = np.frombuffer(graph, "<i4", 4 * arc_count, start + nodes.nbytes).reshape(-1, 4)
    source, label, target = np.repeat(np.arange(node_count), nodes[:, 2]), arcs[:, 0], arcs[:, 3]
    # Each state has two labels, the even one for entering it. Higher labels only mark homophones.
    marks = label > 2 * len(phones)
    enters = ~marks & (label % 2 == 0)
    state = label[enters] // 2 - 1

    def links(rows, columns, *shape):
        return sparse.csr_array((np.ones(len(rows)), (rows, columns)), shape)

    after = links(phones[state], target[enters], phones.max() + 1, node_count)
    after += after @ links(source[marks], target[marks], node_count, node_count)
    return (after.sign() @ links(source[enters], state, node_count, len(phones))).toarray()
