//! Links the system OpenBLAS, if the feature asks for it.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "openblas")]
    if let Err(error) = pkg_config::probe_library("openblas") {
        eprintln!("{error}");
        println!(
            "cargo::error=OpenBLAS was not found; on Debian, install libopenblas-dev and pkg-config"
        );
    }
}
