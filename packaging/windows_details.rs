//! The build script of the three programs: on Windows it adds their icon and version details.

use std::path::Path;
use std::{env, io};

const ICON: &str = "packaging/gomoku.ico";

fn main() -> io::Result<()> {
    let variable = |name| env::var(name).map_err(io::Error::other);
    let manifest = variable("CARGO_MANIFEST_DIR")?;
    let mut icons = Path::new(&manifest).ancestors().map(|root| root.join(ICON));
    let icon = icons.find(|icon| icon.exists());
    let icon = icon.ok_or_else(|| io::Error::other(format!("{ICON} is missing")))?;
    println!("cargo::rerun-if-changed={}", icon.display());
    if variable("CARGO_CFG_TARGET_OS")? != "windows" {
        return Ok(());
    }
    let (program, description) = match variable("CARGO_PKG_NAME")?.as_str() {
        "gomoku-protocol" => ("pbrain-gomoku", "Gomoku engine"),
        "gomoku-cli" => ("gomoku-cli", "Gomoku tools"),
        _ => ("gomoku", "Gomoku"),
    };
    winresource::WindowsResource::new()
        .set_icon(&icon.to_string_lossy())
        .set("ProductName", "Gomoku")
        .set("FileDescription", description)
        .set("OriginalFilename", &format!("{program}.exe"))
        .compile_for(program)
}
