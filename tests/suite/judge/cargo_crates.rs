//! The crates that LeetCode offers, which the judge builds with cargo.

use std::fs;

use pretty_assertions::assert_eq;

use super::{build_submission_with_suffix, run_configured_judge};

/// Settings that move cargo's output into the project, or that fail the judge's build.
const BUILD_SETTINGS: &str = r#"
    resolver.lockfile-path = "Cargo.lock"
    build.target-dir = "target"
    build.build-dir = "intermediate"
    build.warnings = "deny"
    build.jobs = 0
    build.rustc = "nonexistent"
    build.rustc-wrapper = "nonexistent"
    build.rustc-workspace-wrapper = "nonexistent"
    build.rustflags = ["-Dmissing-docs"]
    build.target = "wasm32-unknown-unknown"
    profile.release = { panic = "abort", lto = true }
    target.'cfg(unix)'.linker = "nonexistent"
    term.verbose = true
"#;

/// Returns a project directory whose cargo configuration is `settings`. It has its own `mine.rs`,
/// which uses rand, so the tests that run there pass an empty source to `run_configured_judge`.
fn create_project(settings: &str) -> tempfile::TempDir {
    let project = tempfile::tempdir().unwrap();
    fs::create_dir(project.path().join(".cargo")).unwrap();
    fs::write(project.path().join(".cargo/config.toml"), settings).unwrap();
    fs::write(project.path().join("mine.rs"), build_submission_with_suffix("use rand as _;"))
        .unwrap();
    project
}

#[test]
#[ignore = "downloads and builds rand"]
fn ignores_build_settings_and_writes_nothing_into_the_project() {
    let project = create_project(BUILD_SETTINGS);
    let lockfile = project.path().join("Cargo.lock");
    fs::write(&lockfile, "version = 4\n").unwrap();
    let cache = tempfile::tempdir().unwrap();

    run_configured_judge("", |command| {
        command.current_dir(&project).env("XDG_CACHE_HOME", cache.path())
    })
    .assert_verdict("Accepted");

    assert_eq!(fs::read_to_string(lockfile).unwrap(), "version = 4\n");
    let entries = fs::read_dir(&project).unwrap();
    let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name()).collect();
    names.sort();
    assert_eq!(names, [".cargo", "Cargo.lock", "mine.rs"]);
}

#[test]
fn applies_registry_settings_of_the_project() {
    let project = create_project("source.crates-io.replace-with = 'undefined-mirror'");
    let cache = tempfile::tempdir().unwrap();
    run_configured_judge("", |command| {
        command.current_dir(&project).env("XDG_CACHE_HOME", cache.path())
    })
    .assert_exit_code(2)
    .assert_contains("undefined-mirror");
}

#[test]
#[ignore = "downloads and builds the judge's three crates"]
fn links_the_three_crates() {
    let code = r#"use itertools::Itertools; use rand::Rng;
        let row = board[rand::thread_rng().gen_range(0..9)].iter().join("");
        assert!(regex::Regex::new("^[1-9]+$").unwrap().is_match(&row));"#;
    // The judge must override the settings that are meant for the user's own projects.
    let variables = [
        ("XDG_CACHE_HOME", env!("CARGO_TARGET_TMPDIR")),
        ("CARGO_BUILD_TARGET", "wasm32-unknown-unknown"),
        ("RUSTFLAGS", "-Cpanic=abort"),
    ];
    run_configured_judge(build_submission_with_suffix(code), |command| command.envs(variables))
        .assert_verdict("Accepted");
}
