//! Links the system OpenBLAS, if the feature asks for it.

#[cfg(feature = "openblas")]
mod find_openblas;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "openblas")]
    if let Err(error) = pkg_config::probe_library("openblas") {
        if let Some(name) = find_openblas::known_to("cc") {
            return println!("cargo::rustc-link-lib={name}");
        }
        eprintln!("{error}");
        println!(
            "cargo::error=OpenBLAS was not found; install libopenblas-dev and pkg-config, or on Fedora openblas-devel"
        );
    }
}
