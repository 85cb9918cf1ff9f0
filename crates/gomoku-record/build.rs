//! Lets the tests over other people's files be reported as skipped where those files are absent.

fn main() {
    println!("cargo::rustc-check-cfg=cfg(shared_files)");
    println!("cargo::rerun-if-env-changed=GOMOKU_SHARED");
    if std::env::var_os("GOMOKU_SHARED").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=shared_files");
    }
}
