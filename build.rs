//! The shipped scripts and levels are built into the binary, so a change to them must rebuild it.

fn main() {
    println!("cargo::rerun-if-changed=scripts");
    println!("cargo::rerun-if-changed=levels");
}
