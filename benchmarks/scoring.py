"""What the quality benchmarks share: accuracy, the HDBSCAN peer, and Markdown tables."""

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import min_weight_full_bipartite_matching
from sklearn.cluster import HDBSCAN


def accuracy(found, truth):
    """The share that is right under the best one-to-one match. An outlier is a cluster alone."""
    found, truth = (
        np.unique(np.where(labels < 0, -1 - np.arange(len(labels)), labels), return_inverse=True)[1]
        for labels in (found, truth)
    )
    counts = sparse.csr_matrix((np.ones(len(found)), (found, truth)))
    # Each cluster may also go unmatched, to a column of its own. No weight may be 0.
    costs = sparse.hstack([counts + (counts > 0), sparse.identity(counts.shape[0])], "csr")
    match = min_weight_full_bipartite_matching(costs, maximize=True)
    return (costs[match].sum() - counts.shape[0]) / len(found)


def table(title, header, rows):
    print(f"\n### {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        cells = (f"{cell:.3f}" if isinstance(cell, float) else str(cell) for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)


def peer_points(tracks):
    """The peers get tracks resampled to 20 points, in a metric plane."""
    return (tracks.flattened() if tracks.geographic else tracks).shapes()


def hdbscan(tracks, _=None):
    return HDBSCAN(copy=True).fit_predict(peer_points(tracks).reshape(len(tracks), -1))
