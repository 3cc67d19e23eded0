//! Builds the crates that LeetCode offers, for a submission that uses one.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};
use serde::Deserialize;

use super::toolchain;
use crate::terminal;

#[derive(Clone, Copy)]
pub struct Crate {
    pub name: &'static str,
    version: &'static str,
}

pub const AVAILABLE_CRATES: [Crate; 3] = [
    Crate { name: "rand", version: "0.8" },
    Crate { name: "regex", version: "1" },
    Crate { name: "itertools", version: "0.14" },
];

/// Environment variables that override the user's cargo configuration. `create_cargo_command` adds
/// those whose name or value depends on the machine.
const CARGO_OVERRIDES: [(&str, &str); 9] = [
    // These could write outside our cache directory.
    ("CARGO_BUILD_BUILD_DIR", "{workspace-root}/target"),
    ("RUSTC_WRAPPER", ""),
    ("RUSTC_WORKSPACE_WRAPPER", ""),
    // These could fail the build.
    ("CARGO_BUILD_WARNINGS", "allow"),
    ("CARGO_BUILD_JOBS", "default"),
    ("CARGO_ENCODED_RUSTFLAGS", ""),
    // These could produce a library that our own invocation of `rustc` cannot link.
    ("RUSTC", "rustc"),
    ("CARGO_PROFILE_RELEASE_PANIC", "unwind"),
    ("CARGO_PROFILE_RELEASE_LTO", "false"),
];

/// The JSON message that cargo prints for each crate that it has built.
#[derive(Deserialize)]
struct Artifact {
    target: Target,
    filenames: Vec<PathBuf>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
}

impl Crate {
    /// Builds the crate in our cache directory, and returns the `rustc` arguments that link it.
    pub fn build_library(self) -> anyhow::Result<Vec<OsString>> {
        let package_directory = self.create_package()?;
        let output = toolchain::run_tool(&mut create_cargo_command(&package_directory)?)?;
        let error_output = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "cargo cannot build {}:\n{error_output}", self.name);

        let mut arguments = Vec::new();
        for Artifact { target, filenames } in toolchain::parse_json_lines(&output.stdout) {
            for path in filenames.iter().filter(|path| is_library_file(path)) {
                if let Some(directory) = path.parent() {
                    arguments.push(join_argument("-Ldependency=", directory));
                }
                if target.name == self.name {
                    arguments.push(join_argument(&format!("--extern={}=", self.name), path));
                }
            }
        }
        Ok(arguments)
    }

    /// Creates an empty package that depends on this crate, if necessary, and returns its
    /// directory.
    fn create_package(self) -> anyhow::Result<PathBuf> {
        let Self { name, version } = self;
        let cache_directory = dirs::cache_dir().context("cannot determine the cache directory")?;
        let directory = cache_directory.join("solve-sudoku").join(name);
        if !directory.join("target").exists() {
            let path = directory.display();
            terminal::print_to_stderr(format_args!("building {name} {version} once, in {path}"));
            let package = "workspace = {}\npackage.name = 'cache'\nlib.path = 'lib.rs'";
            let manifest = format!("{package}\ndependencies.{name} = '{version}'");
            fs::create_dir_all(&directory)?;
            fs::write(directory.join("lib.rs"), "")?;
            fs::write(directory.join("Cargo.toml"), manifest)?;
        }
        Ok(directory)
    }
}

/// Returns the command that builds the package in `package_directory`, and writes only there.
///
/// It runs in the user's working directory, so that their toolchain override and their registry
/// and network settings apply. Their build settings are meant for other projects, and are
/// overridden.
fn create_cargo_command(package_directory: &Path) -> anyhow::Result<Command> {
    let output = toolchain::run_tool(Command::new("rustc").args(["--print", "host-tuple"]))?;
    let host = String::from_utf8_lossy(output.stdout.trim_ascii());

    let mut cargo = Command::new("cargo");
    cargo.args(["build", "--quiet", "--release", "--message-format=json-render-diagnostics"]);
    cargo.args(["--target", &host]);
    cargo.arg("--manifest-path").arg(package_directory.join("Cargo.toml"));
    cargo.arg("--target-dir").arg(package_directory.join("target"));
    cargo.env("CARGO_RESOLVER_LOCKFILE_PATH", package_directory.join("Cargo.lock"));
    cargo.envs(CARGO_OVERRIDES);
    if cfg!(unix) {
        // Link build scripts with rustc's default linker, which also links the submission.
        let host_key = host.to_uppercase().replace(['-', '.'], "_");
        cargo.env(format!("CARGO_TARGET_{host_key}_LINKER"), "cc");
    }
    Ok(cargo)
}

/// With `-Zembed-metadata=no`, `rustc` needs a library's `.rmeta` file as well as its `.rlib`.
fn is_library_file(path: &Path) -> bool {
    matches!(path.extension().and_then(OsStr::to_str), Some("rlib" | "rmeta"))
}

fn join_argument(option: &str, path: &Path) -> OsString {
    let mut argument = OsString::from(option);
    argument.push(path);
    argument
}
