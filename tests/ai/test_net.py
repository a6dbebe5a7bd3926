import numpy as np
import pytest

from ginrummy import GinError
from ginrummy.ai.features import ONE
from ginrummy.ai.net import NETS, OUTPUT_ONE, net_file, read_nets
from ginrummy.ai.released import RELEASED
from ginrummy.ai.values import COACH_NET
from ginrummy.coach.appraisal import COACH_NETS
from trainer.weights import write_weights

WEIGHTS = net_file(COACH_NET)


def test_the_files_are_the_nets_that_released_bots_and_the_coach_name():
    named = {bot.net for bot in RELEASED.values() if bot.net} | {*COACH_NETS}
    assert set(NETS.iterdir()) == set(map(net_file, named))


def test_the_coachs_net_is_small():
    assert WEIGHTS.stat().st_size < 500_000


def test_integer_lanes_compute_what_floats_do(tmp_path):
    dice = np.random.default_rng(1)
    layers = [dice.normal(0, 0.3, shape) for shape in [(41, 24), (25, 16), (17, 3)]]
    net = read_nets(write_weights(layers, layers, tmp_path)).policy
    for inputs in dice.integers(-300, 300, (50, 40)) * dice.integers(0, 2, (50, 40)):
        expected = inputs / ONE
        for depth, layer in enumerate(layers):
            expected = (np.maximum(expected, 0) if depth else expected) @ layer[:-1] + layer[-1]
        outputs = net.finish(net.first.add(net.first.bias, inputs.tolist()))
        assert np.array(outputs) / OUTPUT_ONE == pytest.approx(expected, abs=0.02)


def test_a_weight_that_does_not_fit_is_not_written(tmp_path):
    with pytest.raises(OverflowError):
        write_weights([np.full((2, 3), 16.0)], [], tmp_path)


DAMAGE = {
    "empty": lambda data: b"",
    "cut short": lambda data: data[:-2],
    "one bit flipped": lambda data: data[:999] + bytes([data[999] ^ 1]) + data[1000:],
    "line ends converted": lambda data: data.replace(b"\n", b"\r\n"),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_damaged_weights_are_refused(tmp_path, damage):
    path = tmp_path / WEIGHTS.name
    path.write_bytes(damage(WEIGHTS.read_bytes()))
    with pytest.raises(GinError, match="is damaged") as refusal:
        read_nets(path)
    assert refusal.value.code == "damaged_weights"


def test_missing_weights_are_refused(tmp_path):
    with pytest.raises(GinError, match="is missing") as refusal:
        read_nets(tmp_path / WEIGHTS.name)
    assert refusal.value.code == "net_missing"
