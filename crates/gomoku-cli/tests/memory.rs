//! `show` on large files, with its address space capped. Only Linux enforces such a cap.
#![cfg(target_os = "linux")]

use std::process::Command;

use serde_json::Value;

/// The first line of its JSON.
fn show(text: &str, cap_in_kb: usize) -> Value {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, text).unwrap();
    let script = format!("ulimit -v {cap_in_kb}; exec \"$0\" show --json \"$1\"");
    let mut shell = Command::new("sh");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_gomoku-cli")]);
    let output = shell.arg(file.path()).output().unwrap();
    assert!(
        matches!(output.status.code(), Some(0 | 1)),
        "{}",
        output.status
    );
    serde_json::from_slice(output.stdout.split(|&byte| byte == b'\n').next().unwrap()).unwrap()
}

#[test]
fn move_text_of_40_mb_needs_little_more_than_itself() {
    let game = show(&"h8".repeat(20_000_000), 250_000);
    assert_eq!(game["moves"], serde_json::json!(["h8"]));
    assert!(game["warnings"][0].as_str().unwrap().contains("occupied"));
}

#[test]
fn a_file_that_needs_too_much_memory_is_refused_before_it_takes_a_gigabyte() {
    let text = format!("(;{})", "(;A[a]D[a]E[a]F[a])".repeat(1_500_000));
    let error = &show(&text, 1_000_000)["error"];
    assert_eq!(
        error,
        "is over the limit of 800 MB of memory for a file and its games"
    );
}
