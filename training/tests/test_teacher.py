import torch

from training.descent import measure
from training.teacher import Labels, train_teacher


def test_the_teacher_learns_and_its_labels_are_its_answers(samples, tmp_path, small_teacher):
    held_out = samples.select(held_out=True)
    untrained = measure(train_teacher(samples, 1, tmp_path / "0.pt", None), samples, held_out)
    teacher = train_teacher(samples, 1500, tmp_path / "1.pt", None)
    errors = measure(teacher, samples, held_out)
    assert errors.value < 0.8 * untrained.value
    assert errors.moves < 0.8 * untrained.moves

    labels = Labels(teacher, samples)
    for is_held_out in (False, True):
        batch = samples.batch(15, samples.select(held_out=is_held_out, detours=True)[15][::50])
        (values, moves), (wanted, chances) = teacher(batch), labels(batch)
        torch.testing.assert_close(wanted, values.sigmoid())
        torch.testing.assert_close(chances, moves.softmax(1), rtol=0.07, atol=1e-6)

    successor = train_teacher(samples, 1, tmp_path / "2.pt", start=tmp_path / "1.pt")
    assert measure(successor, samples, held_out).moves < 0.8 * untrained.moves
