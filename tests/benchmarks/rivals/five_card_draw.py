"""Draw poker meets the same baselines as hold'em."""

from tests.benchmarks.rivals.holdem import BASELINES

RIVALS = BASELINES
