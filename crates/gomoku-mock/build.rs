//! Compiles the mock engine, since Cargo gives a test no program of another package.

use std::env;
use std::path::Path;
use std::process::Command;

const SOURCE: &str = "examples/engine.rs";

fn main() {
    let variable = |name| env::var(name).expect("Cargo sets it");
    let program = Path::new(&variable("OUT_DIR")).join("engine.exe");
    let mut rustc = Command::new(variable("RUSTC"));
    rustc.args([SOURCE, "--edition=2024", "-Cstrip=symbols"]);
    rustc.args(["--target", &variable("TARGET"), "-o"]);
    rustc.arg(&program);
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    assert!(rustc.status().expect("rustc starts").success());
    println!("cargo::rustc-env=MOCK_ENGINE={}", program.display());
    println!("cargo::rerun-if-changed={SOURCE}");
}
