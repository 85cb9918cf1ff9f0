from itertools import islice

import pytest
import torch

from training.grid import LINES, grid_of
from training.samples import IS_BEST, IS_MOVE, STONE, Samples, count_of


def test_a_turned_board_has_the_same_lines_on_other_points(samples):
    numbers = samples.select(held_out=True)[15][:50]
    plain = samples.batch(15, numbers)
    assert len(plain.grid.symmetries.unique(dim=0)) == 8
    for symmetry, sources in enumerate(plain.grid.symmetries):
        turned = samples.batch(15, numbers, symmetry)
        assert torch.equal(turned.points, plain.points[:, sources])
        assert torch.equal(turned.rows.sort().values, plain.rows[:, sources].sort().values)


def test_the_compiled_rows_are_those_of_plain_pytorch():
    torch.manual_seed(1)
    line_rows = torch.randint(30_000, (3 * LINES,), dtype=torch.int16)
    for size in (5, 15, 22):
        grid = grid_of(size, torch.device("cpu"))
        stones = torch.randint(3, (20, grid.area), dtype=torch.uint8)
        parts = stones, line_rows, torch.randint(3, (20,), dtype=torch.uint8)
        assert torch.equal(grid.rows(*parts), grid.plain_rows(*parts))


def test_only_a_game_gives_targets_and_its_best_move_is_an_empty_point(samples):
    of_games = samples.select(held_out=True)[15]
    batch = samples.batch(15, samples.select(held_out=True, detours=True)[15])
    is_detour = ~torch.isin(batch.numbers, of_games)
    assert 0.3 < is_detour.float().mean() <= 0.5
    assert batch.values[is_detour].isnan().all() and not batch.has(IS_BEST)[is_detour].any()
    assert batch.has(IS_BEST).sum(1).max() == 1
    assert batch.has(IS_MOVE)[batch.has(IS_BEST)].all()
    assert not batch.has(STONE)[batch.has(IS_MOVE)].any()


def test_no_position_comes_twice_before_the_others_have_come(samples):
    selection = samples.select(held_out=False)
    epoch = islice(samples.shuffled(selection, 100), count_of(selection) // 100)
    dealt = torch.cat([numbers for _, numbers in epoch])
    assert len(dealt.unique()) > count_of(selection) - 100
    assert not torch.isin(dealt, samples.select(held_out=True, detours=True)[15]).any()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "too short"),
        (lambda data: b"x" + data[1:], "not a samples file"),
        (lambda data: data[:1000], "cut short"),
        (lambda data: data.replace(b"samples 2", b"samples 1", 1), "of this version"),
    ],
)
def test_damaged_samples_are_refused_with_the_cause(samples_file, tmp_path, spoil, cause):
    path = tmp_path / "samples.bin"
    path.write_bytes(spoil(samples_file.read_bytes()))
    with pytest.raises(ValueError, match=cause):
        Samples(path, torch.device("cpu"))
