//! Notes the network's checksum, so that the worker can tell a damaged download.

const WEIGHTS: &[u8] = include_bytes!("../engine/weights.bin");

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-env=WEIGHTS_CHECKSUM={}", adler2::adler32_slice(WEIGHTS));
}
