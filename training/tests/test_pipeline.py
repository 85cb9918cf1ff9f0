import re

from training.pipeline import Plan, run


def test_a_run_takes_up_where_it_stopped_and_keeps_only_winners(lab, games, tmp_path, capsys):
    plan = Plan(tmp_path / "a, b", lab, games=40, nodes=200, steps=2, pairs=4, threads=1)
    first, second = (plan.folder / f"generation-{number}" for number in (1, 2))
    first.mkdir(parents=True)
    kept = games.read_text().splitlines(keepends=True)[:25]
    (first / "games.txt").write_text("".join(kept) + "freestyle 15 1 h8i9 g")

    assert run(plan, 1) is None, "two steps of training do not beat the built-in network"
    lines = (first / "games.txt").read_text().splitlines(keepends=True)
    assert lines[:25] == kept
    assert len(set(lines)) == 40

    (first / "verdict.txt").write_text("+5 -3 =0, 62.5%\n")
    written = {path: path.stat().st_mtime_ns for path in first.iterdir()}
    run(plan, 2)
    assert "self-play by network=generation-1/network.bin" in capsys.readouterr().out
    assert written == {path: path.stat().st_mtime_ns for path in first.iterdir()}

    (second / "verdict.txt").write_text("+4 -4 =0, 50.0%\n")
    assert run(plan, 2) == first / "network.bin"


def test_a_teacher_labels_detours_too_and_goes_on_learning(lab, tmp_path, capsys, small_teacher):
    plan = Plan(tmp_path, lab, 20, 200, steps=2, pairs=1, threads=1, positions=64, teacher_steps=2)
    run(plan, 2)
    printed = capsys.readouterr().out
    everything = int(re.findall(r"(\d+) positions, on", printed)[0])
    of_games = sum(map(int, re.findall(r"the teacher on (\d+)", printed)[:2]))
    assert 1.5 * of_games < everything <= 2 * of_games
    assert sorted(path.name for path in (tmp_path / "generation-2").iterdir()) == [
        "checkpoint.pt",
        "games.txt",
        "network.bin",
        "teacher.pt",
        "verdict.txt",
    ]
