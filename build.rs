//! On Linux the program is linked to a fixed address. It then has no pointers to adjust each
//! time that it starts, which saves time and 2 MB of memory.

use std::env;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("TARGET").is_ok_and(|target| target.ends_with("-linux-gnu")) {
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
}
