//! Reruns the build when a fixture is added, and sets `cfg(optimised)` for the engine.

fn main() {
    // rstest lists the fixture directories only at compile time.
    println!("cargo::rerun-if-changed=fixtures");
    println!("cargo::rustc-check-cfg=cfg(optimised)");
    if std::env::var("OPT_LEVEL").is_ok_and(|level| level != "0") {
        println!("cargo::rustc-cfg=optimised");
    }
}
